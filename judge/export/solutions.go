package export

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/scratch"
	"example.com/boxjudge/judge/output"
)

// filing is a solution on its way into a Kattis package.
type filing struct {
	cases.Solution
	folder  string
	source  []byte
	leftOut error // why, if it is
	untried error
}

// kattisSolutions files our own right solution and those of the suite, each only if the host would give it its verdict.
func (p *Package) kattisSolutions(ctx context.Context, suite *cases.Suite, options judge.Options) error {
	dir, err := scratch.New()
	if err != nil {
		return err
	}
	defer dir.Remove()
	const name = "boxjudge_reference.cpp"
	ours := cases.Solution{Name: name, Path: filepath.Join(dir.Path, name), Want: cases.Want{Verdicts: []checker.Verdict{checker.Accepted}}}
	if err := os.WriteFile(ours.Path, []byte(asset("solution.cpp")), 0o600); err != nil {
		return err
	}
	copies := filepath.Join(dir.Path, "copies")
	if err := os.Mkdir(copies, 0o700); err != nil {
		return err
	}
	solutions, err := suite.SaveCopies(copies)
	if err != nil {
		return err
	}
	var filings []*filing
	for _, solution := range slices.Concat([]cases.Solution{ours}, solutions) {
		f := &filing{Solution: solution}
		f.leftOut, filings = f.prepare(suite.Limits.Memory), append(filings, f)
	}
	if err := tryAsHost(ctx, suite, options, filings); err != nil {
		return err
	}
	p.addFilings(filings)
	if !slices.ContainsFunc(filings, func(f *filing) bool { return f.leftOut == nil && f.folder == acceptedFolder }) {
		p.note("the package has no accepted solution, and the host needs one; add one to the suite's solutions, or raise the limits")
	}
	return nil
}

func (p *Package) addFilings(filings []*filing) {
	taken := output.Names{}
	for _, f := range filings {
		if f.leftOut != nil {
			p.note("left out %s: %v", f.Name, f.leftOut)
			continue
		}
		if f.untried != nil {
			p.note("could not try %s as the host builds it: %v", f.Name, f.untried)
		}
		name, extension := filepath.Base(f.Path), filepath.Ext(f.Path)
		if unique := taken.For(portable(strings.TrimSuffix(name, extension))); extension == ".java" {
			name = path.Join(unique, name) // a folder is a submission too, and lets the file keep its name
		} else {
			name = unique + extension
		}
		p.add(path.Join("submissions", f.folder, name), plainLines(string(f.source)))
	}
}

const (
	acceptedFolder      = "accepted"
	runtimeAddressSpace = 2 * cases.GiB
)

// folderOf returns "" for a verdict that the format lacks.
func folderOf(verdict checker.Verdict) string {
	return map[checker.Verdict]string{
		checker.Accepted: acceptedFolder, checker.WrongAnswer: "wrong_answer", checker.PresentationError: "wrong_answer",
		checker.TimeLimitExceeded: "time_limit_exceeded", checker.RuntimeError: "run_time_error",
	}[verdict]
}

// prepare returns why the format cannot hold the solution, as far as that shows without building it.
func (f *filing) prepare(memory cases.Bytes) (err error) {
	if f.Command != nil {
		return errors.New("it is a command, and the host takes only sources")
	}
	f.folder = folderOf(f.Want.Verdicts[0])
	if f.folder == "" || slices.ContainsFunc(f.Want.Verdicts, func(v checker.Verdict) bool { return folderOf(v) != f.folder }) {
		return fmt.Errorf("the format has no folder for %v", f.Want)
	}
	extension := filepath.Ext(f.Path)
	if !slices.Contains(strings.Fields(".c .cc .cpp .cxx .c++ .C .go .java .js .pas .py .rs"), extension) {
		return errors.New("it is not one source file in a language that the host knows")
	}
	if (extension == ".go" || extension == ".js") && memory < runtimeAddressSpace {
		return fmt.Errorf("problemtools limits the address space, and Go and Node need a memory limit of %v for that", runtimeAddressSpace)
	}
	if f.source, err = os.ReadFile(f.Path); err != nil {
		return err
	}
	if class := strings.TrimSuffix(filepath.Base(f.Path), extension); extension == ".java" && (portable(class) != class ||
		!regexp.MustCompile(`\bclass\s+`+class+`\b`).Match(f.source) || regexp.MustCompile(`(?m)^\s*package\s`).Match(f.source)) {
		return errors.New("the host runs the Java class that the file is named after, outside any package")
	}
	return nil
}

// tryAsHost grades the solutions with the one dialect and the flags that problemtools has for each language.
func tryAsHost(ctx context.Context, suite *cases.Suite, options judge.Options, filings []*filing) error {
	filings = slices.DeleteFunc(slices.Clone(filings), func(f *filing) bool { return f.leftOut != nil })
	if len(filings) == 0 {
		return nil
	}
	host := *suite
	host.Languages = map[cases.LanguageName]cases.Language{
		cases.C:   {Dialects: []string{"gnu17"}, Flags: []string{"-O2"}},
		cases.CPP: {Dialects: []string{"gnu++2b"}, Flags: []string{"-O2"}}, cases.Rust: {Dialects: []string{"2021"}},
	}
	for _, name := range cases.BuiltInLanguages() {
		l := host.Languages[name]
		l.TimeFactor = suite.Languages[name].TimeFactor // the export's notes ask the host for these
		host.Languages[name] = l
	}
	j, err := judge.New(ctx, &host, options)
	if err != nil {
		for _, f := range filings {
			f.untried = err
		}
		return ctx.Err()
	}
	defer j.Close()
	var trials errgroup.Group
	for _, f := range filings {
		trials.Go(func() error { return f.try(ctx, j, suite.Limits.Memory) })
	}
	return errors.Join(trials.Wait(), ctx.Err())
}

// try grades the solution, and sets leftOut or untried if there is a reason to.
func (f *filing) try(ctx context.Context, j *judge.Judge, memory cases.Bytes) error {
	class, err := intake.Read([]string{f.Path}, intake.Options{})
	if err != nil {
		return err
	}
	defer class.Close()
	runner, graded := j.Build(ctx, judge.Entrant{Submission: class.Submissions[0]})
	var staticSize cases.Bytes
	if runner != nil {
		staticSize = runner.StaticSize()
		runner.Close()
		graded = slices.Collect(j.Grade(ctx, class.Submissions))[0]
	}
	switch deciding := graded.Deciding(); {
	case graded.Verdict == checker.JudgeError:
		f.untried = errors.New(strings.Join(strings.Fields(graded.Explanation), " "))
	case graded.Verdict == checker.CompileError:
		f.leftOut = errors.New("it does not build in the host's dialect (gnu++23, gnu17 or Rust 2021)")
	case staticSize > memory:
		f.leftOut = errors.New("problemtools limits the address space, and its static arrays alone are past the limit")
	case deciding != nil && deciding.HouseRule:
		f.leftOut = errors.New("its verdict comes from a wall limit or a rule of the sandbox, which the host lacks")
	case folderOf(graded.Verdict) != f.folder:
		f.leftOut = fmt.Errorf("it gets %v on the package's cases and limits", graded.Outcome)
	}
	return nil
}
