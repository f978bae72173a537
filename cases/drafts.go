package cases

import (
	"cmp"
	"fmt"
	"slices"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference/maze"
)

// draft is the mazes of a case that is not yet solved.
type draft struct {
	name  string
	mazes []*maze.Maze
}

func (l *loader) drafts(e *entry, number int) []draft {
	switch {
	case l.err != nil:
		return nil
	case e.maze != nil:
		mazes := l.inlineMazes(e.maze)
		for _, m := range mazes {
			l.count(e.maze, 1, len(m.Rock))
		}
		return []draft{{cmp.Or(e.name, fmt.Sprint("case-", number)), mazes}}
	case e.generate != nil:
		return []draft{l.generated(e)}
	}
	var drafts []draft
	paths := slices.DeleteFunc(l.glob(e.file), l.isFolder)
	if len(paths) == 0 {
		l.failf(e.file, "only folders match; name the files in them, as in data/*.in")
	}
	for _, path := range paths {
		name := safetext.Line(relative(l.files, path))
		if e.name != "" && len(paths) > 1 {
			name = e.name + "/" + name
		} else if e.name != "" {
			name = e.name
		}
		drafts = append(drafts, draft{name, l.fileMazes(e.file, path)})
	}
	return drafts
}

// count adds mazes to the suite's totals, and fails if those pass a limit. It
// is called before the mazes are made, where it can be.
func (l *loader) count(node *yaml.Node, mazes, cellsEach int) {
	if l.mazes, l.cells = l.mazes+mazes, l.cells+mazes*cellsEach; l.mazes > MaxMazes || l.cells > MaxCells {
		l.failf(node, "the suite is past the limit of %d mazes or %d cells in all", MaxMazes, MaxCells)
	}
}

func (l *loader) glob(node *yaml.Node) []string {
	paths, err := l.files.glob(l.text(node))
	l.fail(l.place(node), err)
	return paths
}

func (l *loader) isFolder(path string) bool {
	info, err := l.files.Stat(path)
	return err == nil && info.IsDir()
}

func (l *loader) fileMazes(node *yaml.Node, path string) (mazes []*maze.Maze) {
	file, err := l.files.Open(path)
	if l.fail(l.place(node), err); err != nil {
		return nil
	}
	defer file.Close()
	l.noteFile(path)
	for m, err := range maze.NewReader(path, file).All() {
		if l.fail(l.place(node), err); l.err != nil {
			return nil
		}
		l.count(node, 1, len(m.Rock))
		mazes = append(mazes, m)
	}
	return mazes
}

func (l *loader) spec(e *entry) generate.Spec {
	spec := generate.Spec{Family: generate.Random, Rows: maze.ContestSize, Cols: maze.ContestSize, Count: 1}
	l.mapping(e.generate, "generate", fields{
		"family":    func(n *yaml.Node) { spec.Family = choose(&l.decoder, n, "family", generate.Families()) },
		"rows":      func(n *yaml.Node) { spec.Rows = l.integer(n, 1, maze.MaxSize) },
		"cols":      func(n *yaml.Node) { spec.Cols = l.integer(n, 1, maze.MaxSize) },
		"count":     func(n *yaml.Node) { spec.Count = l.integer(n, 1, MaxMazes) },
		"seed":      func(n *yaml.Node) { spec.Seed = l.seed(n) },
		"vary_size": func(n *yaml.Node) { spec.VarySize = l.boolean(n) },
	})
	// An expect or a candidate holds for one maze only, so such a case ignores the run's seed.
	if !e.hasChecks() {
		spec.Seed = l.varied(choice{spec.Seed, fmt.Sprintf("%q %s %d %d %d", e.name, spec.Family, spec.Rows, spec.Cols, spec.Count), spec.VarySize})
	}
	l.checkSize(e.generate, e.limits.Size, spec.Rows, spec.Cols)
	l.count(e.generate, spec.Count, spec.Rows*spec.Cols)
	l.fail(l.place(e.generate), spec.Check())
	return spec
}

func (l *loader) generated(e *entry) draft {
	spec := l.spec(e)
	mazes, err := spec.Mazes()
	if l.fail(l.place(e.generate), err); l.err != nil {
		return draft{}
	}
	return draft{cmp.Or(e.name, string(spec.Family)), slices.Collect(mazes)}
}
