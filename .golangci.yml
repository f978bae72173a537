version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, forbidigo, gocritic, misspell, nilerr, revive, unconvert, unparam, usestdlibvars]
  settings:
    # A folder imports only from those before it: reference, checker, cases, judge, cmd.
    depguard:
      rules:
        reference:
          files: ["${base-path}/reference/**"]
          deny:
            - {pkg: example.com/boxjudge/checker}
            - {pkg: example.com/boxjudge/cases}
            - {pkg: example.com/boxjudge/judge}
        checker:
          files: ["${base-path}/checker/**"]
          deny:
            - {pkg: example.com/boxjudge/cases}
            - {pkg: example.com/boxjudge/judge}
        cases:
          files: ["${base-path}/cases/**"]
          deny:
            - {pkg: example.com/boxjudge/judge}
        libraries:
          files: ["!${base-path}/cmd/**"]
          deny:
            - {pkg: github.com/urfave/cli, desc: only cmd knows the command line}
    forbidigo:
      forbid:
        - {pattern: '^(fmt\.Print.*|print(ln)?|log\..*|os\.(Exit|Stdout|Stderr))$', msg: libraries never print or exit}
    staticcheck:
      # Naming an embedded field often says which String is meant.
      checks: [all, -QF1008]
    errcheck:
      # Commands print to a buffer, whose Flush reports any error.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    warn-unused: true
    rules:
      - {linters: [forbidigo], path: '^cmd/|_test\.go$'}
      - {linters: [forbidigo], path: '^judge/internal/sandbox/box\.go$', text: os.Exit} # a helper is a process of its own
      - {linters: [forbidigo], path: '^judge/intake/internal/totar/helper\.go$'} # likewise
      - {linters: [errcheck], source: '^\s*defer .*(Close|Remove|RemoveAll)\('}
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
