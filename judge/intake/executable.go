package intake

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os/exec"
	"path"
	"runtime"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/language"
)

// chooseExecutable returns nil if there is none.
func chooseExecutable(table []*language.Language, files []File) (*Source, error) {
	var executables []File
	files = matching(files, File.hasContent)
	for _, f := range matching(files, File.isRegular) {
		if f.Size > maxExecutableBytes || languageOf(table, originalOf(f.Path)) != nil {
			continue
		}
		start, err := f.Read(elfMachineAt + 2)
		if err != nil {
			return nil, f.named(err)
		}
		if isExecutable(string(start)) && (len(files) == 1 || !isHidden(f.Path) && originalOf(f.Path) == f.Path && !isLauncher(f, start)) {
			executables = append(executables, f)
		}
	}
	switch {
	case len(executables) > 1:
		return nil, &Ungradable{checker.AmbiguousSubmission, "there are several executables and no source: " + listNames(executables)}
	case len(executables) == 0:
		return nil, nil
	}
	if err := checkInterpreter(executables[0]); err != nil {
		return nil, err
	}
	l := table[slices.IndexFunc(table, func(l *language.Language) bool { return l.Name == cases.Executable })]
	return executableSource(l, executables[0])
}

// isLauncher reports whether a file that lies among others is a script that prints no answers. It is
// there to build or start the others, which it would not find, since an executable is run alone.
func isLauncher(f File, start []byte) bool {
	if !bytes.HasPrefix(start, []byte("#!")) {
		return false
	}
	script, _ := f.Read(maxSourceBytes) // what cannot be read is no program
	return !signs().header.Match(script)
}

func executableSource(l *language.Language, file File) (*Source, error) {
	content, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, content); err != nil {
		return nil, err
	}
	return &Source{
		Source: language.Source{Language: l, Executable: file.Open},
		Names:  []string{showable(file.Path)}, SHA256: hex.EncodeToString(hash.Sum(nil)),
		parts: project{{listed: file, hash: [sha256.Size]byte(hash.Sum(nil))}},
	}, nil
}

// elfMachineAt is where an ELF file has the two bytes that name its processor.
const elfMachineAt = 18

// isExecutable reports whether a file that starts so is meant for this system and processor.
func isExecutable(start string) bool {
	magic, machine := start[:min(len(start), 4)], start[min(len(start), elfMachineAt):]
	switch runtime.GOOS {
	case "windows":
		return strings.HasPrefix(start, "MZ")
	case "darwin":
		return magic == "\xcf\xfa\xed\xfe" || magic == "\xca\xfe\xba\xbe" || strings.HasPrefix(start, "#!")
	}
	// Each runs the programs of its 32-bit forerunner too.
	runs, known := map[string][]string{"amd64": {"\x3e\x00", "\x03\x00"}, "arm64": {"\xb7\x00", "\x28\x00"}}[runtime.GOARCH]
	isForeign := known && machine != "" && !slices.Contains(runs, machine)
	return magic == "\x7fELF" && !isForeign || strings.HasPrefix(start, "#!")
}

// checkInterpreter returns an error if the file is a script whose #! line cannot work on this machine.
func checkInterpreter(script File) error {
	start, err := script.Read(256)
	line, _, _ := strings.Cut(string(start), "\n")
	words := strings.Fields(strings.TrimPrefix(line, "#!"))
	switch {
	case err != nil || !strings.HasPrefix(line, "#!") || len(words) == 0:
		return err
	case strings.HasSuffix(line, "\r"):
		return unreadablef("the script's #! line ends in a carriage return; save it with Unix line endings")
	case path.Base(words[0]) == "env" && len(words) == 2:
		words = words[1:]
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return fmt.Errorf("the script's interpreter %s was not found; install it", safetext.Quote(words[0], 80))
	}
	return nil
}
