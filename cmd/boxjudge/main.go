// Boxjudge grades solutions to Pushing Boxes, checks answers to it, and runs
// regression suites. Run "boxjudge help" for its commands.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
)

// exitCode is the status with which boxjudge exits. A command returns one as its error when it has no message to add.
type exitCode int

const (
	exitOK          exitCode = 0
	exitRejected    exitCode = 1
	exitUsage       exitCode = 2 // also a file that cannot be read or written
	exitJudgeError  exitCode = 3
	exitInterrupted exitCode = 130
)

func (c exitCode) Error() string { return fmt.Sprint("exit code ", int(c)) }

func exitFor(o checker.Outcome) exitCode {
	switch o.Verdict {
	case checker.Accepted:
		return exitOK
	case checker.JudgeError:
		return exitJudgeError
	case "":
		return exitInterrupted
	default:
		return exitRejected
	}
}

// judgeFault is an error for which neither the user nor a contestant is to blame.
type judgeFault struct{ error }

func main() {
	judge.Init()
	// A closed pipe must be an error like any other, so that reports are still written.
	signal.Ignore(syscall.SIGPIPE)
	os.Exit(int(run(os.Args)))
}

func run(args []string) exitCode {
	if protocol, hostArgs, called := hostCall(args); called {
		return answerHost(protocol, hostArgs)
	}
	app := newApp()
	args, err := flagsFirst(app, args)
	if err == nil {
		err = app.Run(args)
	}
	if code, said := errors.AsType[exitCode](err); said || err == nil {
		return code
	}
	if worthSaying := withoutClosedStdout(err); worthSaying != nil {
		fmt.Fprintf(os.Stderr, "boxjudge: %s\n", safetext.Block(worthSaying.Error()))
	}
	if _, ok := errors.AsType[judgeFault](err); ok {
		return exitJudgeError
	}
	return exitUsage
}

// withoutClosedStdout drops the error that comes when the reader of our output has seen enough, as head does.
func withoutClosedStdout(err error) error {
	if !errors.Is(err, errClosedPipe()) {
		return err
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var kept []error
		for _, part := range joined.Unwrap() {
			kept = append(kept, withoutClosedStdout(part))
		}
		return errors.Join(kept...)
	}
	if failure, ok := errors.AsType[*os.PathError](err); ok && failure.Path == os.Stdout.Name() {
		return nil
	}
	return err
}

func errClosedPipe() error {
	if runtime.GOOS == "windows" {
		return syscall.Errno(232) // ERROR_NO_DATA: "the pipe is being closed"
	}
	return syscall.EPIPE
}

func newApp() *cli.App {
	app := &cli.App{
		Name:      "boxjudge",
		Usage:     "grade and check solutions to Pushing Boxes",
		UsageText: "boxjudge COMMAND [options] [arguments]\nboxjudge help COMMAND",
		Description: `Examples:
  boxjudge grade submissions.zip --report grades.csv
  boxjudge check maze.in --moves EneSwsE
  boxjudge test suite.yaml

Exit codes: 0 all accepted or as expected; 1 something was not; 2 wrong usage,
or a file that cannot be read or written; 3 the judge is at fault.`,
		Version: version(),
		Commands: []*cli.Command{
			gradeCommand(), gradebookCommand(), checkCommand(), testCommand(), auditCommand(), solveCommand(), huntCommand(), genCommand(), validateCommand(),
			exportCommand(), diffCommand(), initCommand(), doctorCommand(), completionCommand(),
		},
		Action:       unknownCommand,
		OnUsageError: usageError,
		// The library would exit by itself, with codes that mean something else here.
		ExitErrHandler: func(*cli.Context, error) {},
	}
	for _, command := range app.Commands {
		// Otherwise a file called "help" would print help and exit 0, which reads as accepted.
		command.HideHelpCommand, command.OnUsageError = true, usageError
	}
	return app
}

func unknownCommand(c *cli.Context) error {
	if c.NArg() == 0 {
		c.App.Writer = os.Stderr
		return errors.Join(cli.ShowAppHelp(c), exitUsage)
	}
	return fmt.Errorf("unknown command %q; see `boxjudge help`", c.Args().First())
}

func usageError(c *cli.Context, err error, _ bool) error {
	return fmt.Errorf("%w; see `%s --help`", err, c.Command.HelpName)
}

func usagef(c *cli.Context, format string, args ...any) error {
	return usageError(c, fmt.Errorf(format, args...), true)
}

const release = "1.2.0"

// version returns the release, with the commit if the build has recorded it.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s+%.7s", release, setting.Value)
			}
		}
	}
	return release
}
