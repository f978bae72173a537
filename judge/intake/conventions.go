package intake

import (
	"regexp"
	"strings"
	"sync"

	"example.com/boxjudge/cases"
)

// convention is how a language's projects are put together. In a language
// without a row, every source could be the program.
type convention struct {
	// entry matches a declaration of where the program starts.
	entry *regexp.Regexp
	// statement is set where a file needs no entry. It matches code that does something when the file is run.
	statement *regexp.Regexp
	// uses matches the text in which a file names the files that it needs.
	uses *regexp.Regexp
	// linked is set where the compiler is given every source, and does not find them by itself.
	linked bool
	// extras are the extensions and names of files that a build may need besides the sources.
	extras []string
	// accepts is another language whose sources the compiler takes.
	accepts cases.LanguageName
	// ownEncoding matches a source that tells the compiler its encoding, and so is passed on as it is.
	ownEncoding *regexp.Regexp
	// notCode matches comments and strings, in which an entry does not count.
	notCode *regexp.Regexp
}

var conventions = sync.OnceValue(func() map[cases.LanguageName]convention {
	re := regexp.MustCompile
	likeC := re(`//[^\n\r]*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`)
	c := convention{
		entry: re(`\bmain\s*\(`), uses: re(`#\s*include\s*"[^"\n]+"`), notCode: likeC, linked: true,
		extras: strings.Fields(".h .hh .hpp .hxx .inc .ipp .tpp"),
	}
	cpp := c
	cpp.accepts = cases.C
	statement := re(`(?m)^(if|for|while|with|try|await)\b|(^|;\s?)[\w.]*\(|^[^\s#/].*=.*\b(input|stdin|main)\b`)
	return map[cases.LanguageName]convention{
		cases.C:   c,
		cases.CPP: cpp,
		cases.Go: {
			entry: re(`\bfunc\s+main\s*\(`), uses: re(`\bimport\s*(\([^)]*\)|.*)`), notCode: likeC, linked: true, extras: []string{"go.mod"},
		},
		cases.Java: {entry: re(`\bvoid\s+main\s*\(`), uses: re(`(?s).+`), notCode: likeC, linked: true},
		cases.Python: {
			entry: re(`__name__\s*==\s*['"]__main__`), statement: statement,
			uses:        re(`(?m)(^|[;:])\s*(from|import)\b[^(\n]*(\([^)]*\))?`),
			ownEncoding: re(`\A(.*\n)?[ \t]*#.*coding[:=]\s*[^\suU]`),
		},
		cases.Rust: {entry: re(`\bfn\s+main\s*\(`), uses: re(`\b(mod|use)\s[^;]*`), notCode: likeC, extras: []string{"cargo.toml"}},
		cases.JavaScript: {
			entry: re(`\brequire\.main\b|\bimport\.meta\.main\b`), statement: statement,
			uses: re(`\b(require|import|from)\b[\s(]*['"]\.\.?/[^'"]*`),
		},
		cases.Pascal: {
			entry: re(`(?is)\A[\s]*(program|uses|const|type|var|label|function|procedure|begin)\b`), uses: re(`(?i)\buses\b[^;]*`),
			notCode: re(`//.*|(?s:\{.*?\}|\(\*.*?\*\))`), extras: []string{".inc"},
		},
	}
})

// signs are what tells a solution from the files around it, in any language.
var signs = sync.OnceValue(func() (signs struct{ sideName, header, readsInput, include, word *regexp.Regexp }) {
	// Tests, generators of mazes, and what tools put into a project.
	signs.sideName = regexp.MustCompile(`(?i:(^|/)(tests?|__tests__|docs?|javadoc|v?env|examples|benches|target|cmake-build-\w+)/|` +
		`(^|/)((unit_?)?test(s|er|ing)?\d*|gen(erat(e|or))?|setup|conftest|tempCodeRunnerFile|module-info|package-info)\.\w+$|` +
		`(^|/)(tests?|gen)[_-][^/]*$|[_.-](tests?|spec)\.\w+$|(^|/)build\.rs$)|(^|/)Test[A-Z][^/]*$|Test(s|er)?\.\w+$`)
	signs.header = regexp.MustCompile("Maze ?#|[\"'`]Maze ")
	signs.readsInput = regexp.MustCompile(`(?i)stdin|\b(cin|scanf|getchar|gets|input|readln|read|readline|System\.in|fmt\.Scan\w*)\b|(open|readFileSync)\(0`)
	signs.include = regexp.MustCompile(`(?m)^\s*#\s*include\s*"(?:[^"\n]*[/\\])?([^"\n]+)"`)
	signs.word = regexp.MustCompile(`[\pL\pN_]+`)
	return signs
})
