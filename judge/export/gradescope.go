package export

import (
	"bytes"
	"context"
	"debug/elf"
	"fmt"
	"math"
	"os"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/language"
)

func (p *Package) gradescope(_ context.Context, suite *cases.Suite, options Options) error {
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
	p.noteGradescopeSettings(suite)
	p.files["boxjudge"] = file{binary, 0o755}
	for _, script := range []string{"setup.sh", "run_autograder"} {
		p.files[script] = file{[]byte(asset(script)), 0o755}
	}
	return err
}

// noteGradescopeSettings names the defaults of Gradescope that a submission could go past. It would then get a zero.
func (p *Package) noteGradescopeSettings(suite *cases.Suite) {
	const timeout, longestTimeout, memory = 10 * time.Minute, 40 * time.Minute, 768 * cases.MiB
	const cpuShare, memoryOfJudge = 0.5, 256 * cases.MiB
	var longest time.Duration
	var largest cases.Bytes
	for _, l := range language.Table(suite.Languages) {
		var total time.Duration
		for g := range suite.Cases() {
			limits := suite.LimitsOf(g)
			total, largest = total+limits.CPUTime(l.TimeFactor), max(largest, limits.Memory+l.ExtraMemory+memoryOfJudge)
		}
		longest = max(longest, time.Duration(float64(total)/cpuShare))
	}
	if longest > timeout {
		p.note("on Gradescope's half a CPU a slow program could take %.0f minutes, and its timeout is %.0f; raise that (up to %.0f) or the CPU in the autograder's settings",
			math.Ceil(longest.Minutes()), timeout.Minutes(), longestTimeout.Minutes())
	}
	if largest > memory {
		p.note("raise the memory in the autograder's settings to at least %v", largest)
	}
}
