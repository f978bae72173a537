package export

import (
	"bytes"
	"context"
	"debug/elf"
	"fmt"
	"os"

	"example.com/boxjudge/cases"
)

func (p *Package) gradescope(_ context.Context, suite *cases.Suite, options Options) error {
	binary, err := os.ReadFile(options.Binary)
	if err != nil {
		return err
	}
	if program, err := elf.NewFile(bytes.NewReader(binary)); err != nil || program.Machine != elf.EM_X86_64 {
		return fmt.Errorf("%s is not a program for linux/amd64, where Gradescope runs; name such a boxjudge with --binary", options.Binary)
	}
	names := caseFiles(suite, true)
	fileOf := func(c *cases.Case) string { return "data/" + names[c] + ".in" }
	for c := range names {
		p.add(fileOf(c), string(c.Input))
	}
	text, err := suite.Marshal(fileOf)
	p.add("suite.yaml", string(text))
	p.files["boxjudge"] = file{binary, 0o755}
	for _, script := range []string{"setup.sh", "run_autograder"} {
		p.files[script] = file{[]byte(asset(script)), 0o755}
	}
	return err
}
