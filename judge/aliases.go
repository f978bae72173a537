package judge

import (
	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/internal/sandbox"
)

// Isolation is a way to confine programs.
type Isolation = sandbox.Isolation

// The kinds of isolation. docs/isolation.md says what each promises.
const (
	AutoIsolation = sandbox.Auto // the first of Namespaces and Landlock that works
	Namespaces    = sandbox.Namespaces
	Landlock      = sandbox.Landlock
	NoIsolation   = sandbox.None
)

// ErrIsolationUnavailable means that this machine cannot isolate programs as asked.
var ErrIsolationUnavailable = sandbox.ErrUnavailable

// Language says how programs of one language are built and run.
type Language = language.Language

// Languages returns the built-in languages with a suite's changes, and then its own.
func Languages(suite *cases.Suite) []*Language { return language.Table(suite.Languages) }
