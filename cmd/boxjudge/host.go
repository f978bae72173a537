package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/boxjudge/checker/host"
	"example.com/boxjudge/judge/output"
)

// hostCall recognises that another judge, the host, has started boxjudge as its checker. Such arguments never reach the
// flag parser, whose exit codes for help and for wrong usage the host would take for verdicts.
func hostCall(args []string) (protocol host.Protocol, hostArgs []string, called bool) {
	if len(args) < 2 || args[1] != "check" {
		// CMS starts a file of this name, and cannot be told to add arguments.
		return host.CMS, args[1:], filepath.Base(args[0]) == "checker"
	}
	rest := args[2:]
	for i, arg := range rest {
		name, value, joined := strings.Cut(arg, "=")
		switch {
		case arg == "--":
			return "", nil, false
		case name != "--protocol" && name != "-protocol", i > 0 && rest[i-1] == "--moves":
		case joined || i+1 == len(rest):
			return host.Protocol(value), withoutSeparator(slices.Concat(rest[:i], rest[i+1:])), true
		default:
			return host.Protocol(rest[i+1]), withoutSeparator(slices.Concat(rest[:i], rest[i+2:])), true
		}
	}
	return "", nil, false
}

func withoutSeparator(args []string) []string {
	if i := slices.Index(args, "--"); i >= 0 {
		return slices.Delete(args, i, i+1)
	}
	return args
}

func answerHost(protocol host.Protocol, args []string) exitCode {
	reply := hostReply(protocol, args)
	fmt.Fprint(os.Stderr, reply.Stderr)
	if reply.Stdout != "" {
		if _, err := fmt.Print(reply.Stdout); err != nil {
			return exitJudgeError
		}
	}
	return exitCode(reply.Exit)
}

func hostReply(protocol host.Protocol, args []string) host.Reply {
	if path := protocol.Report(args); path != "" {
		if err := output.MayReplace(path, output.HostMessage); err != nil {
			return host.Refuse(err)
		}
	}
	return protocol.Check(args, os.Stdin)
}
