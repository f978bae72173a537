package intake

import (
	"bytes"
	"io"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/boxjudge/judge/gradebook"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/output"
)

var knownLanguages = sync.OnceValue(func() []*language.Language { return language.Table(nil) })

func isNamedLikeASource(name string) bool {
	return languageOf(knownLanguages(), originalOf(name)) != nil
}

// topOf returns the first part of a file's path, which names its owner.
func topOf(f File) string {
	top, _, _ := strings.Cut(f.Path, "/")
	return top
}

// withoutNobodys drops what is known to be no student's from the top of a class. All else there gets a row.
func withoutNobodys(files []File) []File {
	entries := map[string][]File{}
	for _, f := range files {
		entries[topOf(f)] = append(entries[topOf(f)], f)
	}
	nobodys := map[string]bool{}
	for top, within := range entries {
		nobodys[top] = !isNamedByLMS(within[0]) && isNobodys(top, matching(within, File.hasContent))
	}
	return matching(files, func(f File) bool { return !nobodys[topOf(f)] && !nobodys[originalOf(f.Path)] })
}

// isNobodys is given the files with content at or under a name.
func isNobodys(name string, content []File) bool {
	switch {
	case len(content) == 0:
		return isHidden(name)
	case content[0].Path != name:
		return !slices.ContainsFunc(content, func(f File) bool { return !isOurs(f) })
	case content[0].unread != "":
		return isHidden(name) || originalOf(name) == name
	case isNamedLikeASource(name):
		return false
	case isHidden(name):
		return !IsArchive(name)
	}
	return isOurs(content[0]) || isSheet(content[0])
}

// isOurs reports whether boxjudge wrote the file.
func isOurs(f File) bool {
	if !f.isRegular() || isNamedLikeASource(f.Path) {
		return false
	}
	content, err := f.Open()
	if err != nil {
		return false
	}
	defer content.Close()
	if _, onDisk := content.(io.Seeker); !onDisk && IsArchive(f.Path) && f.Size <= maxArchiveBytes { // a zip is read from its end
		whole, _ := io.ReadAll(content)
		return output.Recognise(f.Path, bytes.NewReader(whole)) != ""
	}
	return output.Recognise(f.Path, content) != ""
}

func isSheet(f File) bool {
	if !f.isRegular() || !slices.Contains([]string{".csv", ".tsv", ".txt", ".xls"}, strings.ToLower(path.Ext(f.Path))) {
		return false
	}
	start, _ := f.Read(1 << 20) // what cannot be read gets a row
	return gradebook.IsSheet(start)
}

// joinBackups gives each loose backup to the student whose original lies beside it.
func joinBackups(labels []label) {
	names := map[string]bool{}
	for _, l := range labels {
		names[l.name] = !l.fromLMS()
	}
	for i, l := range labels {
		for name := l.name; !l.fromLMS() && l.Path == l.name && originalOf(name) != name; {
			if name = originalOf(name); names[name] {
				labels[i].name = name
			}
		}
	}
}

// withoutRows lists the names at the top of a class that no label makes a student's.
func withoutRows(files []File, labels []label) (names []string) {
	seen := map[string]bool{}
	for _, l := range labels {
		seen[topOf(l.entry)] = l.fromLMS() || l.name == topOf(l.entry)
	}
	for _, f := range files {
		if top := topOf(f); !seen[top] {
			names, seen[top] = append(names, showable(top)), true
		}
	}
	return names
}
