package language

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os/exec"
	"path"
	"runtime"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
)

func chooseExecutable(table []*Language, files []intake.File) (*Source, error) {
	var executables []intake.File
	for _, f := range filter(files, func(f intake.File) bool { return f.Size <= MaxExecutableBytes }) {
		start, err := f.Read(4)
		if err != nil {
			return nil, err
		}
		if isExecutable(string(start)) {
			executables = append(executables, f)
		}
	}
	switch {
	case len(executables) > 1:
		return nil, &Ungradable{checker.AmbiguousSubmission, "there are several executables and no source: " + list(executables)}
	case len(files) == 0:
		return nil, &Ungradable{checker.NoSubmission, "the submission has no files"}
	case len(executables) == 0:
		return nil, &Ungradable{checker.NoSubmission, "there is no source in a known language, and no executable for this system: " + list(files)}
	}
	if err := checkInterpreter(executables[0]); err != nil {
		return nil, err
	}
	hash := sha256.New()
	err := copyFile(hash, executables[0].Open)
	l := table[slices.IndexFunc(table, func(l *Language) bool { return l.Name == cases.Executable })]
	return &Source{Language: l, SHA256: hex.EncodeToString(hash.Sum(nil)), executable: executables[0]}, err
}

func isExecutable(start string) bool {
	switch runtime.GOOS {
	case "windows":
		return strings.HasPrefix(start, "MZ")
	case "darwin":
		return start == "\xcf\xfa\xed\xfe" || start == "\xca\xfe\xba\xbe" || strings.HasPrefix(start, "#!")
	}
	return start == "\x7fELF" || strings.HasPrefix(start, "#!")
}

// checkInterpreter looks at the first line of a script.
func checkInterpreter(script intake.File) error {
	start, err := script.Read(256)
	line, _, _ := strings.Cut(string(start), "\n")
	words := strings.Fields(strings.TrimPrefix(line, "#!"))
	switch {
	case err != nil || !strings.HasPrefix(line, "#!") || len(words) == 0:
		return err
	case strings.HasSuffix(line, "\r"):
		return &Ungradable{checker.NoSubmission, "the script's #! line ends in a carriage return; save it with Unix line endings"}
	case path.Base(words[0]) == "env" && len(words) == 2:
		words = words[1:]
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return fmt.Errorf("the script's interpreter %s was not found; install it", safetext.Quote(words[0], 80))
	}
	return nil
}
