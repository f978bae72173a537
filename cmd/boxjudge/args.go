package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// flagsFirst moves a command's flags before its arguments. urfave/cli would take a later flag for one more argument.
func flagsFirst(app *cli.App, args []string) ([]string, error) {
	if len(args) < 2 || app.Command(args[1]) == nil {
		return args, nil
	}
	command := app.Command(args[1])
	var flags, positional []string
	for rest := args[2:]; len(rest) > 0; rest = rest[1:] {
		switch arg := rest[0]; {
		case arg == "--":
			return slices.Concat(args[:2], flags, []string{"--"}, positional, rest[1:]), nil
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			positional = append(positional, arg)
		case arg == "--help" || arg == "-h": // with an argument, the library would look for a help topic
			return []string{args[0], "help", args[1]}, nil
		case hasJoinedValue(command, arg):
			flags = append(flags, arg[:2], arg[2:])
		case !takesValue(command, strings.TrimLeft(arg, "-")):
			flags = append(flags, arg)
		case len(rest) == 1:
			return nil, fmt.Errorf("%s needs a value; see `boxjudge %s --help`", arg, command.Name)
		default:
			flags, rest = append(flags, arg, rest[1]), rest[1:]
		}
	}
	return slices.Concat(args[:2], flags, []string{"--"}, positional), nil
}

// hasJoinedValue reports whether arg is a one-letter flag with a number joined to it, as in -j4.
func hasJoinedValue(command *cli.Command, arg string) bool {
	return len(arg) > 2 && takesValue(command, arg[1:2]) && '0' <= arg[2] && arg[2] <= '9'
}

func takesValue(command *cli.Command, name string) bool {
	return slices.ContainsFunc(command.Flags, func(flag cli.Flag) bool {
		documented, ok := flag.(cli.DocGenerationFlag)
		return ok && documented.TakesValue() && slices.Contains(flag.Names(), name)
	})
}

// repeated is the value of a flag that may be given several times. Unlike the library's slices it neither splits nor trims.
type repeated []string

func (r *repeated) Set(value string) error {
	*r = append(*r, value)
	return nil
}

func (r *repeated) String() string { return strings.Join(*r, ", ") }

func repeatedFlag(name, usage string) cli.Flag {
	return &cli.GenericFlag{Name: name, Usage: usage, Value: new(repeated)}
}

func repeatedValues(c *cli.Context, name string) []string { return *c.Generic(name).(*repeated) }

func seedFlag(usage string) cli.Flag { return &cli.Uint64Flag{Name: "seed", Usage: usage, Base: 10} }

const unlimited = 1 << 30

// wantArgs returns a usage error unless the number of arguments lies between least and most.
func wantArgs(c *cli.Context, least, most int) error {
	if c.NArg() < least || c.NArg() > most {
		return usagef(c, "usage: %s", strings.TrimSpace(c.Command.HelpName+" [options] "+c.Command.ArgsUsage))
	}
	return nil
}

func isStdin(path string) bool { return path == "" || path == "-" }

// open opens a file, or standard input for "-" or no path. It also returns the name to use in messages.
func open(path string) (name string, r io.ReadCloser, err error) {
	if isStdin(path) {
		return "stdin", io.NopCloser(os.Stdin), nil
	}
	file, err := os.Open(path)
	return path, file, err
}
