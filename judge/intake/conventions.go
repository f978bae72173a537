package intake

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/boxjudge/cases"
)

// convention is how a language's projects are put together. In a language
// without a row, every source could be the program.
type convention struct {
	// entry matches a declaration of where the program starts.
	entry *regexp.Regexp
	// statement is set where a file needs no entry. It matches code that does something when the file is run.
	statement *regexp.Regexp
	// uses matches the text in which a file names the files that it needs, other than by #include.
	uses *regexp.Regexp
	// anyCase is set where those names may differ from the files' in letter case.
	anyCase bool
	// linked is set where the compiler is given every source, and does not find them by itself.
	linked bool
	// extras are the extensions and names of files that a build may need besides the sources.
	extras []string
	// accepts is another language whose sources the compiler takes.
	accepts cases.LanguageName
	// ownEncoding matches a source that tells the compiler its encoding, and so is passed on as it is.
	ownEncoding *regexp.Regexp
	// notCode matches comments and strings, which are passed over in looking for an entry and for uses.
	notCode *regexp.Regexp
}

// needsEntry is false where any file can be run.
func (c convention) needsEntry() bool { return c.entry != nil && c.statement == nil }

func (c convention) isExtra(name string) bool {
	name = strings.ToLower(path.Base(name))
	return slices.Contains(c.extras, name) || slices.Contains(c.extras, path.Ext(name))
}

// namesUsedIn returns the set of words by which code may refer to other files.
func (c convention) namesUsedIn(code []byte) map[string]bool {
	named := map[string]bool{}
	if c.uses != nil {
		for _, word := range c.words(string(bytes.Join(c.uses.FindAll(code, -1), []byte(" ")))) {
			named[word] = true
		}
	}
	return named
}

func (c convention) words(text string) []string {
	if c.anyCase {
		text = strings.ToLower(text)
	}
	return strings.FieldsFunc(text, func(char rune) bool { return char != '_' && !unicode.IsLetter(char) && !unicode.IsDigit(char) })
}

var conventions = sync.OnceValue(func() map[cases.LanguageName]convention {
	re := regexp.MustCompile
	likeC := re(`//[^\n\r]*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`)
	c := convention{
		entry: re(`\bmain\s*\(`), notCode: likeC, linked: true,
		extras: strings.Fields(".h .hh .hpp .hxx .inc .ipp .tpp"),
	}
	cpp := c
	cpp.accepts = cases.C
	statement := re(`(?m)^(if|for|while|with|try|await)\b|(^|;\s?)[\w.]*\(|^[^\s#/].*=.*\b(input|stdin|main)\b`)
	return map[cases.LanguageName]convention{
		cases.C:   c,
		cases.CPP: cpp,
		cases.Go: {
			entry: re(`\bfunc\s+main\s*\(`), notCode: likeC, linked: true, extras: []string{"go.mod"},
		},
		cases.Java: {entry: re(`\bvoid\s+main\s*\(`), uses: re(`(?s).+`), notCode: likeC, linked: true},
		cases.Python: {
			entry: re(`__name__\s*==\s*['"]__main__`), statement: statement,
			uses:        re(`(?m)(^|[;:])\s*(from|import)\b[^(\n]*(\([^)]*\))?`),
			extras:      []string{"__init__.py"},
			ownEncoding: re(`\A(.*\n)?[ \t]*#.*coding[:=]\s*[^\suU]`),
		},
		cases.Rust: {entry: re(`\bfn\s+main\s*\(`), uses: re(`\b(mod|use)\s[^;]*`), notCode: likeC, extras: []string{"cargo.toml", "lib.rs"}},
		cases.JavaScript: {
			entry: re(`\brequire\.main\b|\bimport\.meta\.main\b`), statement: statement,
			uses: re(`\b(require|import|from)\b[\s(]*['"]\.\.?/[^'"]*`), anyCase: true,
		},
		cases.Pascal: {
			entry: re(`(?is)\A[\s]*(program|uses|const|type|var|label|function|procedure|begin)\b`), uses: re(`(?i)\buses\b[^;]*`),
			notCode: re(`//.*|(?s:\{.*?\}|\(\*.*?\*\))`), anyCase: true, extras: []string{".inc"},
		},
	}
})

// signs are what tells a solution from the files around it, in any language.
var signs = sync.OnceValue(func() (signs struct{ testName, toolName, header, readsInput, include *regexp.Regexp }) {
	// Tests, and what else a project holds that is no part of its program.
	signs.testName = regexp.MustCompile(`(?i:(^|/)(tests?|__tests__|docs?|javadoc|venv|env/(bin|lib|scripts)|examples|benches|cmake-build-\w+)/|` +
		`(^|/)((unit_?)?test(s|er|ing)?\d*|conftest|tempCodeRunnerFile|module-info|package-info)\.\w+$|` +
		`(^|/)tests?[_-][^/]*$|[_.-](tests?|spec)\.\w+$)|(^|/)Test[A-Z][^/]*$|Test(s|er)?\.\w+$`)
	// Generators of mazes and build scripts. Without an entry, such a file may be a part of the program.
	signs.toolName = regexp.MustCompile(`(?i)(^|/)(gen(erat(e|or))?([_-][^/]*)?|\w*generator|setup|build)\.\w+$`)
	signs.header = regexp.MustCompile("Maze ?#|[\"'`]Maze ")
	signs.readsInput = regexp.MustCompile(`(?i)stdin|\b(cin|scanf|getchar|gets|input|readln|read|readline|System\.in|fmt\.Scan\w*)\b|(open|readFileSync)\(0`)
	signs.include = regexp.MustCompile(`(?m)^\s*#\s*include\s*"(?:[^"\n]*[/\\])?([^"\n]+)"`)
	return signs
})
