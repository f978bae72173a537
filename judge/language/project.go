package language

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

func withoutCopies(files []sourceFile) (distinct []sourceFile) {
	for _, f := range files {
		if !slices.ContainsFunc(distinct, func(other sourceFile) bool { return bytes.Equal(f.content, other.content) }) {
			distinct = append(distinct, f)
		}
	}
	return distinct
}

func (l *Language) findMain(files []sourceFile) (main int, found bool) {
	if len(files) == 1 {
		return 0, true
	}
	mains := 0
	for i := range files {
		if l.couldBeMain(i, files) {
			main, mains = i, mains+1
		}
	}
	return main, mains == 1
}

func (l *Language) couldBeMain(i int, files []sourceFile) bool {
	if l.entry != "" {
		return regexp.MustCompile(l.entry).Match(withoutCommentsAndStrings(files[i].content))
	}
	if l.imports == "" {
		return true
	}
	stem := strings.ToValidUTF8(strings.TrimSuffix(path.Base(files[i].path), path.Ext(files[i].path)), "")
	if stem == "__init__" { // a package's, which is imported under the folder's name
		return false
	}
	imported := regexp.MustCompile(fmt.Sprintf(l.imports, regexp.QuoteMeta(stem)))
	return !slices.ContainsFunc(slices.Concat(files[:i], files[i+1:]), func(f sourceFile) bool { return imported.Match(f.content) })
}

// withoutCommentsAndStrings knows the syntax that C, C++, Go, Java and Rust share.
func withoutCommentsAndStrings(code []byte) []byte {
	return regexp.MustCompile(`//[^\n\r]*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`).ReplaceAll(code, []byte(" "))
}

// splitIncluded takes out the sources that another one has in an #include, which makes them headers.
func splitIncluded(files []sourceFile) (compiled, included []sourceFile) {
	names, include := map[string]bool{}, regexp.MustCompile(`(?m)^\s*#\s*include\s*"([^"\n]+)"`)
	for _, f := range files {
		for _, match := range include.FindAllSubmatch(f.content, -1) {
			name := path.Base(string(match[1]))
			names[name] = names[name] || name != path.Base(f.path)
		}
	}
	for _, f := range files {
		if names[path.Base(f.path)] {
			included = append(included, f)
		} else {
			compiled = append(compiled, f)
		}
	}
	return compiled, included
}
