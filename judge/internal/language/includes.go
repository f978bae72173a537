package language

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// findIncludes rewrites each #include to name its file exactly, so that code which built on the student's computer builds
// here. Windows and macOS forgive another letter case, Windows a backslash, and an IDE a missing folder.
func findIncludes(files []placedFile) {
	include := regexp.MustCompile(`(?m)^([ \t]*#[ \t]*include[ \t]*)([<"])([^">\n]+)`)
	standard := regexp.MustCompile(`(?i)^(bits/|sys/)?[^/]+$`)
	for i, f := range files {
		files[i].Content = include.ReplaceAllFunc(f.Content, func(line []byte) []byte {
			parts := include.FindSubmatch(line)
			name := strings.ReplaceAll(string(parts[3]), `\`, "/")
			switch own := findOwnFile(files, path.Dir(f.Path), name); {
			case own != "" && string(parts[2]) == `"`:
				name = own
			case standard.MatchString(name) && path.Base(own) != name: // the standard headers' names are in lower case
				name = strings.ToLower(name)
			}
			return slices.Concat(parts[1], parts[2], []byte(name))
		})
	}
}

// findOwnFile returns the way from a folder to the file that name stands for, or "".
func findOwnFile(files []placedFile, from, name string) string {
	wanted := path.Join(from, name)
	for _, isMeant := range []func(candidate string) bool{
		func(candidate string) bool { return candidate == wanted },
		func(candidate string) bool { return strings.EqualFold(candidate, wanted) },
		func(candidate string) bool {
			return strings.HasSuffix(strings.ToLower("/"+candidate), strings.ToLower("/"+name))
		},
		func(candidate string) bool { return strings.EqualFold(path.Base(candidate), path.Base(name)) },
	} {
		if i := slices.IndexFunc(files, func(f placedFile) bool { return isMeant(f.Path) }); i >= 0 {
			way, _ := filepath.Rel(from, files[i].Path) // both are relative
			return filepath.ToSlash(way)
		}
	}
	return ""
}

// findModules corrects the letter case of JavaScript's imports, in which the extension may be left out.
func findModules(files []placedFile) {
	request := regexp.MustCompile(`\b((?:require|import|from)[\s(]*['"])(\.\.?/[^'"\n]+)`)
	for i, f := range files {
		files[i].Content = request.ReplaceAllFunc(f.Content, func(text []byte) []byte {
			parts := request.FindSubmatch(text)
			for _, ending := range []string{"", ".js"} {
				wanted := path.Join(path.Dir(f.Path), string(parts[2])+ending)
				if slices.Contains(paths(files), wanted) {
					break
				}
				if slices.ContainsFunc(files, func(other placedFile) bool { return strings.EqualFold(other.Path, wanted) }) {
					return slices.Concat(parts[1], []byte("./"+findOwnFile(files, path.Dir(f.Path), string(parts[2])+ending)))
				}
			}
			return text
		})
	}
}

// lowerCaseNames renames all files to lower case. Free Pascal then finds units and includes however the source spells them.
func lowerCaseNames(files []placedFile) {
	for i, f := range files {
		files[i].Path = strings.ToLower(f.Path)
	}
}
