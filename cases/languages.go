package cases

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"gopkg.in/yaml.v3"
)

// LanguageName names a language in suites and reports.
type LanguageName string

// The built-in languages.
const (
	C          LanguageName = "c"
	CPP        LanguageName = "c++"
	Go         LanguageName = "go"
	Java       LanguageName = "java"
	Python     LanguageName = "python"
	Rust       LanguageName = "rust"
	JavaScript LanguageName = "javascript"
	Pascal     LanguageName = "pascal"
	Executable LanguageName = "executable"
)

// BuiltInLanguages lists the languages that need no definition.
func BuiltInLanguages() []LanguageName {
	return []LanguageName{C, CPP, Go, Java, Python, Rust, JavaScript, Pascal, Executable}
}

// Language overrides a built-in language, or defines a new one. What is left empty keeps its built-in value.
type Language struct {
	Extensions  []string `json:"extensions,omitempty" yaml:",omitempty,flow"`
	Compile     []string `json:"compile,omitempty" yaml:",omitempty,flow"`
	Run         []string `json:"run,omitempty" yaml:",omitempty,flow"`
	Flags       []string `json:"flags" yaml:"-"` // empty and not nil: none
	Dialects    []string `json:"dialects,omitempty" yaml:"dialect,omitempty,flow"`
	TimeFactor  float64  `json:"time_factor,omitempty" yaml:"time_factor,omitempty"`
	ExtraMemory Bytes    `json:"extra_memory,omitempty" yaml:"extra_memory,omitempty"`
	Reads       []string `json:"reads,omitempty" yaml:",omitempty,flow"` // paths that the toolchain needs besides the system's
}

func (d *decoder) languages(node *yaml.Node, languages map[LanguageName]Language) {
	d.pairs(node, "languages", func(key, value *yaml.Node) {
		name := LanguageName(d.name(key))
		l := d.language(value, languages[name])
		if !slices.Contains(BuiltInLanguages(), name) && (l.Extensions == nil || l.Run == nil) {
			d.failf(key, "%s is not one of %s, so it needs `extensions` and `run`", quote(string(name)), safetext.Join(BuiltInLanguages(), ", "))
		}
		for _, other := range slices.Sorted(maps.Keys(languages)) {
			if other != name && slices.ContainsFunc(l.Extensions, func(e string) bool { return slices.Contains(languages[other].Extensions, e) }) {
				d.failf(key, "%s and %s share an extension", name, other)
			}
		}
		languages[name] = l
	})
}

// language returns l, which may be inherited, with the changes that node names.
func (d *decoder) language(node *yaml.Node, l Language) Language {
	d.mapping(node, "a language", fields{
		"extensions": func(n *yaml.Node) {
			l.Extensions = nil
			for _, extension := range d.someWords(n) {
				l.Extensions = append(l.Extensions, "."+strings.ToLower(strings.TrimPrefix(extension, ".")))
			}
		},
		"compile":      func(n *yaml.Node) { l.Compile = d.someWords(n) },
		"run":          func(n *yaml.Node) { l.Run = d.someWords(n) },
		"flags":        func(n *yaml.Node) { l.Flags = d.words(n) },
		"dialect":      func(n *yaml.Node) { l.Dialects = d.someWords(n) },
		"time_factor":  func(n *yaml.Node) { l.TimeFactor = d.number(n, 0.01, 100) },
		"extra_memory": func(n *yaml.Node) { l.ExtraMemory = d.bytes(n, MiB, 4*GiB) },
		"reads": func(n *yaml.Node) {
			l.Reads = d.someWords(n)
			if slices.ContainsFunc(l.Reads, func(p string) bool { return !path.IsAbs(p) && !filepath.IsAbs(p) }) {
				d.failf(n, "`reads` takes absolute paths")
			}
		},
	})
	return l
}
