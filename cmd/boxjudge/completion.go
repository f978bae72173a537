package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a script that completes commands and options",
		ArgsUsage: "bash|zsh|fish",
		Description: `Examples:
  source <(boxjudge completion bash)
  boxjudge completion fish > ~/.config/fish/completions/boxjudge.fish`,
		Action: completion,
	}
}

// completion prints a script that lists the commands and flags. The library's own script for bash is not
// used: it runs the half-typed command line, which after "--" would carry the command out.
func completion(c *cli.Context) (err error) {
	if err := wantArgs(c, 1, 1); err != nil {
		return err
	}
	var script string
	switch shell := c.Args().First(); shell {
	case "bash":
		script = bashCompletion(c.App)
	case "zsh":
		script = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }\nautoload -Uz bashcompinit && bashcompinit\n" + bashCompletion(c.App)
	case "fish":
		script = fishCompletion(c.App)
	default:
		return usagef(c, "unknown shell %q", shell)
	}
	_, err = fmt.Print(script)
	return err
}

func bashCompletion(app *cli.App) string {
	var names []string
	var options strings.Builder
	for _, command := range app.Commands {
		names = append(names, command.Name)
		fmt.Fprintf(&options, "      %s) choices='--help", command.Name)
		for _, flag := range command.Flags {
			options.WriteString(" --" + flag.Names()[0])
		}
		options.WriteString("' ;;\n")
	}
	return fmt.Sprintf(`_boxjudge() {
  local word=${COMP_WORDS[COMP_CWORD]} choices=
  if [ "$COMP_CWORD" -eq 1 ]; then
    choices='%s --help --version'
  elif [[ $word == -* ]]; then
    case ${COMP_WORDS[1]} in
%s    esac
  fi
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _boxjudge boxjudge
`, strings.Join(names, " "), &options)
}

func fishCompletion(app *cli.App) string {
	var script strings.Builder
	for _, command := range app.Commands {
		fmt.Fprintf(&script, "complete -c boxjudge -f -n __fish_use_subcommand -a %s -d %q\n", command.Name, command.Usage)
		for _, flag := range command.Flags {
			fmt.Fprintf(&script, "complete -c boxjudge -n '__fish_seen_subcommand_from %s' -l %s\n", command.Name, flag.Names()[0])
		}
	}
	return script.String()
}
