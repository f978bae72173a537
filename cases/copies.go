package cases

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

const maxCopiedBytes = 64 * KiB

// changedCopy returns the text of a source with the substitutions of a `replace`, made in their order.
// Each must have exactly one place, so that none is lost or misplaced when the source changes.
func (l *loader) changedCopy(path string, replace *yaml.Node) []byte {
	text, err := readText(l.files, path, maxCopiedBytes)
	l.fail(l.place(replace), err)
	text = strings.ReplaceAll(text, "\r\n", "\n")
	fits := func() {
		if l.read += Bytes(len(text)); len(text) > int(maxCopiedBytes) {
			l.failf(replace, "`replace` takes and makes sources of at most %v", maxCopiedBytes)
		}
	}
	fits()
	l.pairs(replace, "`replace`", func(key, value *yaml.Node) {
		old := l.text(key)
		if count := strings.Count(text, old); count != 1 {
			l.failf(key, "%s must occur once in %s, and occurs %d times", quote(old), path, count)
		}
		text = strings.Replace(text, old, l.text(value), 1)
		fits()
	})
	return []byte(text)
}

// copyName reads the file name of a changed copy.
func (l *loader) copyName(node *yaml.Node) string {
	name := l.name(node)
	if !filepath.IsLocal(name) || strings.ContainsAny(name, `/\`) || filepath.Ext(name) == "" || name == "." {
		l.failf(node, "`as` takes a file name with an extension and no folder, such as slow.cpp")
	}
	if slices.ContainsFunc(l.suite.Solutions, func(s Solution) bool { return s.changed != nil && strings.EqualFold(s.Name, name) }) {
		l.failf(node, "two copies are named %s", quote(name))
	}
	return name
}

// SaveCopies writes the solutions that are changed copies into dir, under their names. It returns all solutions, with their paths.
func (s *Suite) SaveCopies(dir string) ([]Solution, error) {
	solutions := slices.Clone(s.Solutions)
	for i, solution := range solutions {
		if solution.changed != nil {
			solutions[i].Path = filepath.Join(dir, solution.Name)
			if err := os.WriteFile(solutions[i].Path, solution.changed, 0o600); err != nil {
				return nil, err
			}
		}
	}
	return solutions, nil
}
