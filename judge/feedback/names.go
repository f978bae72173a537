package feedback

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"example.com/boxjudge/judge/output"
)

// Student is the name and the LMS id from which a student's files are named.
type Student struct{ Name, ID string }

// FileNames returns a name without an extension for each student's page or folder. It depends
// on that student alone, so that a regrade of one never writes over the page of another.
// The exception is names that differ only in letter case, which some file systems take for one.
func FileNames(class []Student) []string {
	names, alike := make([]string, len(class)), map[string]int{}
	for i, s := range class {
		if names[i] = faithful(s.Name); s.ID != "" {
			names[i] = output.SafeName(strings.TrimSuffix(s.Name, " ("+s.ID+")")) + "~" + faithful(s.ID)
		}
		alike[strings.ToLower(names[i])]++
	}
	for i, s := range class {
		if alike[strings.ToLower(names[i])] > 1 {
			names[i] += mark(s.Name + s.ID)
		}
	}
	return names
}

// faithful turns a text into a safe file name. If it had to change, a hash is
// added, so that different texts keep different names.
func faithful(text string) string {
	if safe := output.SafeName(text); safe != text {
		return safe + mark(text)
	}
	return text
}

// mark returns a short hash of text, after a character that no safe name has.
func mark(text string) string { return fmt.Sprintf("~%.4x", sha256.Sum256([]byte(text))) }
