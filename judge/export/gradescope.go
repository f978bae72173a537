package export

import (
	"bytes"
	"cmp"
	"context"
	"debug/elf"
	"fmt"
	"math"
	"os"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/language"
)

const (
	gradescopeTimeout, longestGradescopeTimeout = 10 * time.Minute, 40 * time.Minute
	// timeToReport is kept back from the timeout, for starting the autograder and writing its results.
	timeToReport = time.Minute
)

func (p *Package) gradescope(_ context.Context, suite *cases.Suite, options Options) error {
	timeout := cmp.Or(options.Timeout, gradescopeTimeout)
	if timeout < 2*timeToReport || timeout > longestGradescopeTimeout {
		return fmt.Errorf("the timeout must be from %.0fm to Gradescope's %.0fm", 2*timeToReport.Minutes(), longestGradescopeTimeout.Minutes())
	}
	binary, err := os.ReadFile(options.Binary)
	if err != nil {
		return err
	}
	program, err := elf.NewFile(bytes.NewReader(binary))
	if err != nil || program.Machine != elf.EM_X86_64 {
		return fmt.Errorf("%s is not a program for linux/amd64, where Gradescope runs; name such a boxjudge with --binary", options.Binary)
	}
	if libraries, _ := program.ImportedLibraries(); len(libraries) > 0 {
		p.note("this boxjudge needs %s, which may differ on Gradescope; build it with `make build`, or name such a build with --binary", libraries[0])
	}
	names := caseFiles(suite, true)
	fileOf := func(c *cases.Case) string { return "data/" + names[c] + ".in" }
	for c := range names {
		p.add(fileOf(c), string(c.Input))
	}
	text, err := suite.Marshal(fileOf)
	p.add("suite.yaml", string(text))
	p.add("statement.md", markdownPage(suite))
	p.noteGradescopeSettings(suite, timeout)
	p.files["boxjudge"] = file{binary, 0o755}
	for _, script := range []string{"setup.sh", "run_autograder"} {
		p.files[script] = file{[]byte(asset(script, "{{deadline}}", fmt.Sprint(timeout-timeToReport))), 0o755}
	}
	return err
}

// noteGradescopeSettings names the settings that must differ from Gradescope's defaults, or had better.
func (p *Package) noteGradescopeSettings(suite *cases.Suite, timeout time.Duration) {
	const memory, cpuShare, memoryOfJudge = 768 * cases.MiB, 0.5, 256 * cases.MiB
	var longest time.Duration
	var largest cases.Bytes
	for _, l := range language.Table(suite.Languages) {
		longest = max(longest, judge.LongestGrading(suite, l, cpuShare))
		for _, c := range suite.Cases() {
			largest = max(largest, suite.LimitsFor(c).Memory+l.ExtraMemory+memoryOfJudge)
		}
	}
	if timeout > gradescopeTimeout {
		p.note("set the timeout in the autograder's settings to %.0f minutes, or a slow program gets a zero and no feedback", math.Ceil(timeout.Minutes()))
	}
	if advised := math.Ceil(min(longest+timeToReport, longestGradescopeTimeout).Minutes()); advised > math.Ceil(timeout.Minutes()) {
		p.note("the autograder stops after %v and scores the groups that have passed; to give slow programs longer, "+
			"export with --timeout %.0fm and set %.0[2]f minutes in its settings", timeout-timeToReport, advised)
	}
	if largest > memory {
		p.note("raise the memory in the autograder's settings to at least %v, so that a program can use all that its limit allows", largest)
	}
}
