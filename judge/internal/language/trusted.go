package language

import (
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"slices"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/sandbox"
)

// Trust returns a suite's own command as a program. It is not built and not isolated:
// it runs as the user would run it in its folder, under the limits of the given language.
func (b *Builder) Trust(command cases.Command, l *Language) (*Program, error) {
	name := filepath.FromSlash(command.Args[0])
	if filepath.Base(name) != name && !filepath.IsAbs(name) {
		name = filepath.Join(command.Dir, name)
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return nil, fmt.Errorf("%w; build the project first, and give a program on PATH or an executable file such as ./build/solver", err)
	}
	command.Args = slices.Concat([]string{path}, command.Args[1:])
	return &Program{recipe: recipe{builder: b, source: &Source{Language: l}}, trusted: &command}, nil
}

// trustedCommand returns how to run a suite's own command. The size of its
// files is unlimited, because build tools keep large caches.
func (p *Program) trustedCommand(limits sandbox.Limits) sandbox.Command {
	limits.Disk = math.MaxInt64 - 1
	user := exec.Cmd{Dir: p.trusted.Dir}
	return sandbox.Command{Args: p.trusted.Args, Env: user.Environ(), Dir: p.trusted.Dir, Limits: limits}
}
