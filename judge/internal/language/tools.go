package language

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var errNotFound = errors.New("was not found")

// tool is a compiler or a runtime as a box can start it.
type tool struct {
	path     string
	home     string   // the folder that it is installed under
	reads    []string // what it needs besides the system's files
	identity string   // changes when it is upgraded
}

// toolbox finds each tool once. A version manager's shim cannot work in a box,
// so it asks the tools that have such managers where they really are.
type toolbox struct {
	// neutralDir is where tools are asked. A student's folder could hold a
	// rust-toolchain.toml or the like that names a program to run.
	neutralDir string
	found      memo[string, tool]
}

func (t *toolbox) find(ctx context.Context, name string) (tool, error) {
	return t.found.get(ctx, name, func() (tool, error) { return t.inspect(ctx, name) })
}

func (t *toolbox) inspect(ctx context.Context, name string) (found tool, err error) {
	found.path = name
	if locate := locators()[name]; locate != nil {
		if found, err = locate(t, ctx, name); err != nil {
			return tool{}, err
		}
	}
	if found.path, err = exec.LookPath(found.path); err != nil {
		return tool{}, fmt.Errorf("%s %w", name, errNotFound)
	}
	found.path, _ = filepath.Abs(found.path)
	target, _ := filepath.EvalSymlinks(found.path)
	info, err := os.Stat(target)
	if err != nil {
		return tool{}, err
	}
	found.identity = fmt.Sprint(target, info.Size(), info.ModTime().UnixNano())
	found.reads = append(found.reads, found.path)
	if found.home == "" && filepath.Base(filepath.Dir(target)) == "bin" {
		found.home = filepath.Dir(filepath.Dir(target))
	}
	if userHome, _ := os.UserHomeDir(); found.home != "" && found.home != userHome {
		for _, part := range []string{"bin", "lib", "lib64", "libexec", "include", "conf"} {
			found.reads = append(found.reads, filepath.Join(found.home, part))
		}
		// A compiler that brings its own C library keeps it under the name of its target.
		targets, _ := filepath.Glob(filepath.Join(found.home, "*-linux-gnu"))
		found.reads = append(found.reads, targets...)
	}
	return found, nil
}

// locator asks a tool where it is. It need not fill in more than the path.
type locator func(t *toolbox, ctx context.Context, name string) (tool, error)

// locators returns the tools that must be asked where they are. They go by the names of
// tools, not of languages, so that they serve a suite's own languages too.
func locators() map[string]locator {
	return map[string]locator{
		"python3": (*toolbox).locatePython, "python": (*toolbox).locatePython, "pypy3": (*toolbox).locatePython,
		"java": (*toolbox).locateJava, "javac": (*toolbox).locateJava,
		goCompiler: (*toolbox).locateGo, goLinker: (*toolbox).locateGo,
		"node": (*toolbox).locateNode, "rustc": (*toolbox).locateRust, "fpc": (*toolbox).locatePascal,
		symbolizer: (*toolbox).locateBesideGCC,
	}
}

func (t *toolbox) locatePython(ctx context.Context, name string) (tool, error) {
	answer, err := t.ask(ctx, name, "-I", "-c", "import os, sys; print(os.path.realpath(sys.executable)); print(sys.base_prefix)")
	path, home, _ := strings.Cut(answer, "\n")
	return tool{path: strings.TrimSpace(path), home: home}, err
}

func (t *toolbox) locateNode(ctx context.Context, name string) (tool, error) {
	path, err := t.ask(ctx, name, "-p", "process.execPath")
	return tool{path: path}, err
}

func (t *toolbox) locateRust(ctx context.Context, name string) (tool, error) {
	home, err := t.ask(ctx, name, "--print", "sysroot")
	return tool{path: filepath.Join(home, "bin", name), home: home}, err
}

func (t *toolbox) locateGo(ctx context.Context, name string) (tool, error) {
	answer, err := t.ask(ctx, "go", "env", "GOROOT", "GOTOOLDIR")
	home, tools, _ := strings.Cut(answer, "\n")
	return tool{path: filepath.Join(tools, strings.TrimPrefix(name, "go tool ")), home: home}, err
}

func (t *toolbox) locateBesideGCC(ctx context.Context, name string) (tool, error) {
	path, _ := t.ask(ctx, "gcc", "-print-prog-name="+name) // without gcc it may still be on PATH
	return tool{path: cmp.Or(path, name)}, nil
}

func (*toolbox) locatePascal(_ context.Context, name string) (tool, error) {
	return tool{path: name, reads: []string{"/etc/fpc.cfg"}}, nil
}

// smallJVM keeps javac from reserving gigabytes only to answer a question.
const smallJVM = "-J-XX:+UseSerialGC -J-Xmx32m -J-XX:CompressedClassSpaceSize=32m -J-XX:ReservedCodeCacheSize=32m"

// locateJava finds java or javac. It takes both from javac's JDK, because an older java could not run its classes.
func (t *toolbox) locateJava(ctx context.Context, name string) (tool, error) {
	probe := t.command(ctx, "javac", strings.Fields(smallJVM+" -J-XshowSettings:properties -J-version")...)
	settings, err := probe.CombinedOutput()
	home := regexp.MustCompile(`java\.home = ([^\r\n]+)`).FindSubmatch(settings)
	if home == nil {
		return tool{}, describeFailure("javac", errors.Join(err, errors.New("it names no java.home")))
	}
	configuration, _ := filepath.Glob("/etc/java*")
	return tool{path: filepath.Join(string(home[1]), "bin", name), home: string(home[1]), reads: append(configuration, "/etc/crypto-policies")}, nil
}

func (t *toolbox) command(ctx context.Context, name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, name, args...)
	command.Dir = t.neutralDir
	command.Env = append(command.Environ(), "CGO_ENABLED=0", "GO111MODULE=off", "GOFLAGS=", "GOWORK=off", "GOOS=", "GOARCH=")
	// A JVM that finds these says so before its version.
	command.Env = slices.DeleteFunc(command.Env, regexp.MustCompile(`^(JAVA_TOOL|_JAVA|JDK_JAVAC?)_OPTIONS=`).MatchString)
	return command
}

func (t *toolbox) ask(ctx context.Context, name string, args ...string) (string, error) {
	answer, err := t.command(ctx, name, args...).Output()
	return strings.TrimSpace(string(answer)), describeFailure(name, err)
}

func describeFailure(name string, err error) error {
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		return fmt.Errorf("%s does not work: %w: %s", name, err, clip(strings.TrimSpace(string(failed.Stderr)), 300))
	}
	if errors.Is(err, exec.ErrNotFound) {
		return fmt.Errorf("%s %w", name, errNotFound)
	}
	if err != nil {
		return fmt.Errorf("%s does not work: %w", name, err)
	}
	return nil
}
