package language

import (
	"path"
	"regexp"
	"runtime"
	"strings"

	"example.com/boxjudge/cases"
)

// onlineJudge is defined by most judges, and sources test it before they call freopen.
const onlineJudge = "ONLINE_JUDGE"

func builtIn() []Language {
	words := strings.Fields
	gcc := "-pipe -pthread -iquote . -idirafter . -idirafter include"
	if runtime.GOOS == "linux" && runtime.GOARCH == "amd64" {
		gcc += " -mcmodel=medium" // or static arrays past 2 GiB would be CE, not MLE
	}
	const linkError = `ld returned \d+ exit status|linker command failed`
	return []Language{{
		Name: cases.C, install: "install gcc (Debian: gcc)", version: words("gcc --version"), oldest: "8",
		Language: cases.Language{
			Extensions: words(".c"), Dialects: words("gnu17 gnu2x gnu89"), Flags: words("-O2 -D" + onlineJudge + " -fgnu89-inline"),
			Compile: words("gcc -std={dialect} {options} {flags} " + gcc + " -o {program} {sources} -lm"),
		},
		// GCC 14 and clang refuse old habits that earlier compilers only warn of.
		options: [][]string{words("-fmax-errors=10 -fpermissive"), words("-fmax-errors=10"), words("-ferror-limit=10 -Wno-unknown-warning-option " +
			"-Wno-error=implicit-int -Wno-error=implicit-function-declaration -Wno-error=int-conversion -Wno-error=return-type " +
			"-Wno-error=return-mismatch -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types")},
		emptyBuild: words("-fsyntax-only -x c -"), arrange: findIncludes, prepare: (*attempt).prepareC, lateError: linkError,
		warnings: words("-Wuninitialized -Wreturn-type -Wimplicit"), ownDialect: inferredTypes, guess: `\[-Wimplicit-(int|function-declaration)\]`,
		env: words(noLeakCheck), checks: sanitizerChecks(), trace: sanitizerTrace(),
		byHand: handwork{build: words("gcc -std={dialect} {options} {flags} -o {program} {sources} -lm"), adjust: gccByHand},
		canary: "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }\n",
	}, {
		Name: cases.CPP, install: "install g++ (Debian: g++)", version: words("g++ --version"), oldest: "10",
		Language: cases.Language{
			Extensions: words(".cpp .cc .cxx .c++ .C"), Dialects: words("gnu++17 gnu++14 gnu++20 gnu++11 gnu++98 gnu++2b gnu++2c"),
			Flags:   words("-O2 -D" + onlineJudge),
			Compile: words("g++ -std={dialect} {options} {flags} " + gcc + " {precompiled} -idirafter " + spareHeaders + " -o {program} {sources}"),
		},
		// Since C++23 a temporary lives as long as the loop that ranges over it. Earlier dialects build such a loop, and it reads freed memory.
		options: [][]string{words("-fmax-errors=10 -frange-for-ext-temps"), {"-fmax-errors=10"}, {"-ferror-limit=10"}}, emptyBuild: words("-fsyntax-only -x c++ -"),
		warnings: words("-Wuninitialized -Wreturn-type"), env: words(noLeakCheck), checks: sanitizerChecks(), trace: sanitizerTrace(),
		support: map[string]string{spareHeaders + "/" + everyHeader: spareEveryHeader()},
		arrange: findIncludes, prepare: (*attempt).prepareCPP, lateError: linkError, outOfMemory: words("std::bad_alloc"),
		byHand: handwork{build: words("g++ -std={dialect} {options} {flags} -o {program} {sources}"), adjust: gccByHand},
		canary: "#include <iostream>\nint main() { std::cout << \"ok\"; }\n",
	}, {
		Name: cases.Go, install: "install Go (https://go.dev/dl)", version: []string{goCompiler, "-V"}, oldest: "1.22",
		Language: cases.Language{
			Extensions: words(".go"), TimeFactor: 2, ExtraMemory: 16 * cases.MiB,
			Compile: append([]string{goCompiler}, words("-p {package} -complete -pack -trimpath {dir} -importcfg "+goImportFile+" {flags} -o {archive} {sources}")...),
		},
		link:    append([]string{goLinker}, words("-s -importcfg "+goImportFile+" -o {program} {archive}")...),
		support: map[string]string{goSmallStackFile: goSmallStack},
		prepare: (*attempt).prepareGo, env: words("GOMAXPROCS=1 GOMEMLIMIT={memory_mib}MiB"),
		outOfMemory: []string{"runtime: out of memory", "goroutine stack exceeds"}, trace: goTrace(),
		byHand: handwork{build: words("go build -o {program} {sources}"), adjust: goByHand},
		canary: "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"ok\") }\n",
	}, {
		Name: cases.Java, install: "install a JDK (Debian: default-jdk-headless)", version: words("javac " + smallJVM + " -version"), oldest: "17",
		Language: cases.Language{
			Extensions: words(".java"), TimeFactor: 3, ExtraMemory: 64 * cases.MiB,
			// Joining strings inline spares each run the making of classes for that.
			Compile: words("javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx512m " +
				"-encoding UTF-8 -proc:none -Xmaxerrs 10 -XDstringConcat=inline {flags} -d . {sources}"),
			// With a small young generation one array can take nearly the whole heap, and with a small start garbage leaves room for the stack.
			// With higher thresholds the JIT compiler spends less time on code that runs only for a moment.
			// An archive that is not moved to a random address need not be rewritten, page by page, at each start.
			// Huge pages save no measurable time, and add to what counts against the memory limit.
			Run: words("java -XX:+UseSerialGC -Xmn16m -Xms32m -Xmx{memory_mib}m -Xss{stack_kib}k -XX:ActiveProcessorCount=1 " +
				"-XX:-UsePerfData -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Xlog:disable " +
				"-XX:CompileThresholdScaling=10 {class_archive} -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 " +
				"-Dfile.encoding=UTF-8 -D" + onlineJudge + "=true -cp {dir} {class}"),
		},
		arrange: nameAfterClasses, finish: (*attempt).findMainClass, share: shareClasses, start: startJava,
		outOfMemory: []string{"java.lang.OutOfMemoryError", "insufficient memory for the Java"}, trace: javaTrace(),
		byHand: handwork{words("javac -encoding UTF-8 {flags} -d . {sources}"), words("java -Xss{stack_kib}k -D" + onlineJudge + "=true -cp . {class}"), javaByHand},
		canary: "class Main { public static void main(String[] a) { System.out.print(\"ok\"); } }\n",
	}, {
		Name: cases.Python, install: "install Python 3 (Debian: python3)", version: words("python3 --version"), oldest: "3.10", interpreted: true,
		Language: cases.Language{
			Extensions: words(".py"), TimeFactor: 10, ExtraMemory: 160 * cases.MiB,
			// -S would start sooner, but installed packages may need the .pth files that site reads.
			Compile: words("python3 -I -m py_compile {sources}"), Run: words("python3 -s -B {flags} {source}"),
		},
		env:     words("PYTHONPATH={search_path} PYTHONHASHSEED=0 PYTHONUTF8=1 OPENBLAS_NUM_THREADS=1"),
		support: map[string]string{"sitecustomize.py": pythonStartUp},
		arrange: keepPackages, start: startPython, outOfMemory: words("MemoryError"), trace: pythonTrace(),
		byHand: handwork{run: words("python3 {flags} {source}"), adjust: pythonByHand},
		canary: "print('ok')\n",
	}, {
		Name: cases.Rust, install: "install Rust (https://rustup.rs)", version: words("rustc --version"), oldest: "1.70",
		Language: cases.Language{
			Extensions: words(".rs"), Dialects: words("2021 2024 2018 2015"), Flags: words("-O"),
			Compile: words("rustc --edition {dialect} {flags} -C strip=symbols --crate-name program {library} -o {program} {source}"),
		},
		ownDialect: cargoEdition, prepare: (*attempt).prepareRust, outOfMemory: []string{"memory allocation of"}, trace: rustTrace(),
		lateError: `\A(warning.*\n([ \d.].*\n|\n)*)*error\[E`, // syntax errors have no number
		byHand:    handwork{build: words("rustc --edition {dialect} {flags} --crate-name program -o {program} {source}"), adjust: rustByHand},
		canary:    "fn main() { print!(\"ok\"); }\n",
	}, {
		Name: cases.JavaScript, install: "install Node.js (Debian: nodejs)", version: words("node --version"), oldest: "18", interpreted: true,
		Language: cases.Language{
			Extensions: words(".js .mjs .cjs"), Dialects: words("commonjs module"), TimeFactor: 4, ExtraMemory: 128 * cases.MiB,
			Compile: words("node --v8-pool-size=1 --check {source}"),
			// Compiling and collecting in the background costs more CPU time in all.
			Run: words("node --single-threaded --v8-pool-size=1 --max-old-space-size={memory_mib} --max-semi-space-size=4 --stack-size={stack_kib} {flags} {source}"),
		},
		support: map[string]string{"package.json": `{"type": "{dialect}"}`},
		arrange: findModules, outOfMemory: []string{"heap out of memory", "Array buffer allocation failed"}, trace: nodeTrace(),
		byHand: handwork{run: words("node {flags} {source}"), adjust: nodeByHand},
		canary: "console.log('ok')\n",
	}, {
		Name: cases.Pascal, install: "install Free Pascal (Debian: fp-compiler)", version: words("fpc -iV"), oldest: "3",
		Language: cases.Language{
			Extensions: words(".pas .pp .dpr .lpr"), Dialects: words("fpc objfpc delphi"), Flags: words("-O2 -d" + onlineJudge),
			Compile: words("fpc -M{dialect} {flags} -Sg -XS -l- -v0ew -FUtmp -o{program} {source}"),
		},
		// Only in the dialect fpc does an integer have 16 bits, and only in delphi may a string pass 255 characters.
		ownDialect: pascalDialect, guess: `(?i)warning: (range check error|comparison might be always|string literal has more characters)`,
		checks: pascalChecks(), trace: pascalTrace(),
		arrange: lowerCaseNames, outOfMemory: []string{"Runtime error 203", "EOutOfMemory"},
		byHand: handwork{build: words("fpc -M{dialect} {flags} -Sg -o{program} {source}")},
		canary: "begin write('ok') end.\n",
	}, {
		Name: cases.Executable, outOfMemory: []string{"std::bad_alloc", "runtime: out of memory", "memory allocation of"},
	}}
}

// pascalDialect knows the projects of Delphi and Lazarus.
func pascalDialect(files []placedFile) string {
	if regexp.MustCompile(`(?i)\{\$apptype\s+console`).Match(files[0].Content) && path.Ext(files[0].Path) != ".lpr" {
		return "delphi"
	}
	return map[string]string{".dpr": "delphi", ".lpr": "objfpc"}[path.Ext(files[0].Path)]
}
