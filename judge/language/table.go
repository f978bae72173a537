// Package language builds submissions, in a sandbox and through a cache.
//
// What differs between languages is data, in one table, which a suite can
// override and extend. A [Builder] turns a [Source] into a [Program]
// that says how to run it.
package language

import (
	"cmp"
	"maps"
	"runtime"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
)

// Language is a row of the table. docs/languages.md lists the placeholders of its commands.
type Language struct {
	Name cases.LanguageName
	cases.Language

	install string   // what to do if the toolchain is missing
	link    []string // a second build command
	env     []string // for runs
	support map[string]string

	firstDialects map[string]string // by the main file's extension
	fileName      func(File) string // if the compiler cares what a file is called
	outOfMemory   []string          // what the runtime prints when an allocation fails
	version       []string          // a command that prints the version of the toolchain
	canary        string            // a program that must work, or the toolchain is at fault
}

// onlineJudge is defined by most judges, and sources test it before they call freopen.
const onlineJudge = "ONLINE_JUDGE"

func builtIn() []Language {
	words := strings.Fields
	gccOptions := "-pipe -pthread -fmax-errors=10 -iquote . -iquote include"
	if runtime.GOOS == "linux" && runtime.GOARCH == "amd64" {
		gccOptions += " -mcmodel=medium" // or static arrays past 2 GiB would be CE, not MLE
	}
	return []Language{{
		Name: cases.C, version: words("gcc --version"), install: "install gcc (Debian: gcc)",
		Language: cases.Language{
			Extensions: words(".c"), Dialects: words("gnu17 gnu2x gnu89"),
			// Old code gets by with these in gnu17, where main returns 0 at its end. In gnu89 it returns anything.
			Flags:   words("-O2 -D" + onlineJudge + " -fgnu89-inline -Wno-error=implicit-int -Wno-error=implicit-function-declaration"),
			Compile: words("gcc -std={dialect} {flags} " + gccOptions + " -o {program} {sources} -lm"),
		},
		canary: "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }\n",
	}, {
		Name: cases.CPP, version: words("g++ --version"), install: "install g++ (Debian: g++)",
		Language: cases.Language{
			Extensions: words(".cpp .cc .cxx .c++ .C"), Dialects: words("gnu++17 gnu++14 gnu++20 gnu++11 gnu++98 gnu++2b"),
			Flags:   words("-O2 -D" + onlineJudge),
			Compile: words("g++ -std={dialect} {flags} " + gccOptions + " {precompiled} -o {program} {sources}"),
		},
		outOfMemory: words("std::bad_alloc"),
		canary:      "#include <iostream>\nint main() { std::cout << \"ok\"; }\n",
	}, {
		Name: cases.Go, version: words("go version"), install: "install Go (https://go.dev/dl)",
		Language: cases.Language{
			Extensions: words(".go"), ExtraMemory: 16 * cases.MiB,
			Compile: append([]string{goCompiler}, words("-p main -complete -trimpath {dir} -importcfg {imports} {flags} -o tmp/main.a {sources}")...),
		},
		link:        append([]string{goLinker}, words("-s -importcfg {imports} -o {program} tmp/main.a")...),
		env:         words("GOMAXPROCS=1 GOMEMLIMIT={memory_mib}MiB"),
		outOfMemory: []string{"runtime: out of memory", "goroutine stack exceeds"},
		canary:      "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"ok\") }\n",
	}, {
		Name: cases.Java, version: words("javac -version"), install: "install a JDK (Debian: default-jdk-headless)",
		Language: cases.Language{
			Extensions: words(".java"), TimeFactor: 3, ExtraMemory: 64 * cases.MiB,
			Compile: words("javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx512m " +
				"-encoding UTF-8 -proc:none -Xmaxerrs 10 {flags} -d . {sources}"),
			// With a small young generation one array can take nearly the whole heap, and with a small start garbage leaves room for the stack.
			Run: words("java -XX:+UseSerialGC -Xmn16m -Xms32m -Xmx{memory_mib}m -Xss{stack_kib}k -XX:ActiveProcessorCount=1 " +
				"-XX:-UsePerfData -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Xlog:disable " +
				"-Dfile.encoding=UTF-8 -D" + onlineJudge + "=true -cp {dir} {class}"),
		},
		fileName: javaFileName, outOfMemory: words("java.lang.OutOfMemoryError"),
		canary: "class Main { public static void main(String[] a) { System.out.print(\"ok\"); } }\n",
	}, {
		Name: cases.Python, version: words("python3 --version"), install: "install Python 3 (Debian: python3)",
		Language: cases.Language{
			Extensions: words(".py"), TimeFactor: 5, ExtraMemory: 16 * cases.MiB,
			Compile: words("python3 -I -m py_compile {sources}"), Run: words("python3 -s -B {flags} {source}"),
		},
		env:         words("PYTHONPATH={dir} PYTHONHASHSEED=0 PYTHONUTF8=1 OPENBLAS_NUM_THREADS=1"),
		support:     map[string]string{"sitecustomize.py": "import sys\nsys.setrecursionlimit(10**9)\n"},
		outOfMemory: words("MemoryError"),
		canary:      "print('ok')\n",
	}, {
		Name: cases.Rust, version: words("rustc --version"), install: "install Rust (Debian: rustc, or rustup)",
		Language: cases.Language{
			Extensions: words(".rs"), Dialects: words("2021 2024 2018 2015"), Flags: words("-O"),
			Compile: words("rustc --edition {dialect} {flags} -C strip=symbols -o {program} {source}"),
		},
		outOfMemory: []string{"memory allocation of"},
		canary:      "fn main() { print!(\"ok\"); }\n",
	}, {
		Name: cases.JavaScript, version: words("node --version"), install: "install Node.js (Debian: nodejs)",
		Language: cases.Language{
			Extensions: words(".js .mjs .cjs"), Dialects: words("commonjs module"), TimeFactor: 3, ExtraMemory: 64 * cases.MiB,
			Compile: words("node --check {source}"),
			Run:     words("node --max-old-space-size={memory_mib} --max-semi-space-size=4 --stack-size={stack_kib} {flags} {source}"),
		},
		support:     map[string]string{"package.json": `{"type": "{dialect}"}`},
		outOfMemory: []string{"heap out of memory", "Array buffer allocation failed"},
		canary:      "console.log('ok')\n",
	}, {
		Name: cases.Pascal, version: words("fpc -iV"), install: "install Free Pascal (Debian: fp-compiler)",
		Language: cases.Language{
			Extensions: words(".pas .pp .dpr .lpr"), Dialects: words("fpc objfpc delphi"), Flags: words("-O2 -d" + onlineJudge),
			Compile: words("fpc -M{dialect} {flags} -Sg -XS -l- -v0ew -FUtmp -o{program} {source}"),
		},
		firstDialects: map[string]string{".dpr": "delphi", ".lpr": "objfpc"},
		outOfMemory:   []string{"Runtime error 203", "EOutOfMemory"},
		canary:        "begin write('ok') end.\n",
	}, {
		Name: cases.Executable, outOfMemory: []string{"std::bad_alloc", "runtime: out of memory", "memory allocation of"},
	}}
}

// Table returns the built-in languages with a suite's overrides, and then its own.
func Table(overrides map[cases.LanguageName]cases.Language) []*Language {
	var table []*Language
	for _, l := range builtIn() {
		table = append(table, &l)
	}
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		i := slices.IndexFunc(table, func(l *Language) bool { return l.Name == name })
		if i < 0 {
			i, table = len(table), append(table, &Language{Name: name})
		}
		for _, other := range table {
			other.Extensions = slices.DeleteFunc(other.Extensions, func(e string) bool { return slices.Contains(overrides[name].Extensions, e) })
		}
		table[i].override(overrides[name])
	}
	for _, l := range table {
		l.TimeFactor = cmp.Or(l.TimeFactor, 1)
		if l.Run == nil {
			l.Run = []string{"{program}"}
		}
	}
	return table
}

func (l *Language) override(with cases.Language) {
	replace := func(field *[]string, value []string) {
		if value != nil {
			*field = slices.Clone(value)
		}
	}
	if with.Compile != nil {
		l.link = nil
	}
	if with.Compile != nil || with.Run != nil {
		l.version = nil
		l.install = "install it, or correct `languages` in the suite"
	}
	replace(&l.Extensions, with.Extensions)
	replace(&l.Compile, with.Compile)
	replace(&l.Run, with.Run)
	replace(&l.Flags, with.Flags)
	replace(&l.Dialects, with.Dialects)
	replace(&l.Reads, with.Reads)
	l.TimeFactor, l.ExtraMemory = cmp.Or(with.TimeFactor, l.TimeFactor), cmp.Or(with.ExtraMemory, l.ExtraMemory)
}

// IsOutOfMemory reports whether the error stream of a crashed program says that an allocation failed.
func (l *Language) IsOutOfMemory(stderr string) bool {
	return slices.ContainsFunc(l.outOfMemory, func(sign string) bool { return strings.Contains(stderr, sign) })
}

// placeholders maps a name in braces to its words. One that is a whole argument
// may stand for any number of arguments.
type placeholders map[string][]string

func (p placeholders) expand(template []string) (args []string) {
	var pairs []string
	for name, words := range p {
		pairs = append(pairs, name, strings.Join(words, " "))
	}
	replacer := strings.NewReplacer(pairs...)
	for _, word := range template {
		if words, whole := p[word]; whole {
			args = append(args, words...)
		} else {
			args = append(args, replacer.Replace(word))
		}
	}
	return args
}
