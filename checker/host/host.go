// Package host speaks the checker protocols of other judges: their argument
// order, streams, feedback files and exit codes.
//
// Whatever a host may show to a contestant gets one line: the verdict, the
// reason and the maze's number. Boards and optimal costs go only where the jury
// alone reads. A bad input, a bad jury answer and wrong usage are the host's
// judge failure, never a wrong answer or an accept.
package host

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// Protocol is a host's way to call a checker.
type Protocol string

// The protocols.
const (
	Testlib Protocol = "testlib" // INPUT OUTPUT ANSWER [REPORT [-appes]]
	Kattis  Protocol = "kattis"  // INPUT ANSWER FEEDBACK_DIR [flags] < OUTPUT
	CMS     Protocol = "cms"     // INPUT ANSWER OUTPUT
)

// Reply is what the checker's process must print and exit with.
type Reply struct {
	Stdout, Stderr string
	Exit           int
}

// failureExit is a judge failure to every host.
const failureExit = 3

// Check judges the files that the host's arguments name, and writes its feedback files.
func (p Protocol) Check(args []string, stdin io.Reader) Reply {
	switch p {
	case Testlib:
		return checkForTestlib(args)
	case Kattis:
		return checkForKattis(args, stdin)
	case CMS:
		return checkForCMS(args)
	}
	return Refuse(fmt.Errorf("unknown protocol %q; choose from testlib, kattis, cms", p))
}

// judgement is a result in the two lengths that hosts want.
type judgement struct {
	verdict    checker.Verdict
	line, full string
}

func failure(err error) judgement {
	line := safetext.Line(err.Error())
	return judgement{checker.JudgeError, line, line + "\n"}
}

// Refuse returns the reply that every host takes for a failure of the judge.
func Refuse(err error) Reply { return fail(failure(err).line) }

func fail(line string) Reply { return Reply{Stderr: "FAIL " + line + "\n", Exit: failureExit} }

func judge(inputPath, answerPath string, output io.Reader) judgement {
	input, err := os.Open(inputPath)
	if err != nil {
		return failure(err)
	}
	defer input.Close()
	answer, err := os.Open(answerPath)
	if err != nil {
		return failure(err)
	}
	defer answer.Close()
	result, err := checker.CheckOutput(reference.Optima(maze.NewReader(inputPath, input).All()), output, answer)
	switch {
	case err != nil:
		return failure(err)
	case result.Fault == nil:
		return judgement{result.Verdict, string(result.Verdict), result.Explain()}
	case result.Fault.InJuryAnswer:
		return judgement{result.Verdict, "the jury's answer is wrong: " + result.Fault.Brief(), result.Explain()}
	}
	return judgement{result.Verdict, result.Fault.Brief(), result.Explain()}
}

// Report returns the path that the arguments name for the checker's message, or "". [Protocol.Check] replaces the file there.
func (p Protocol) Report(args []string) string {
	if paths := testlibPaths(args); p == Testlib && len(paths) > 3 {
		return paths[3]
	}
	return ""
}

// testlibPaths leaves out the options that may stand anywhere. It returns nil for wrong usage.
func testlibPaths(all []string) (args []string) {
	for i := 0; i < len(all); i++ {
		switch arg := all[i]; {
		case (arg == "--testset" || arg == "--group") && i+1 < len(all):
			i++
		case len(args) < 4 && !strings.HasPrefix(arg, "-"), len(args) == 4 && (arg == "-appes" || arg == "-APPES"):
			args = append(args, arg)
		default:
			return nil
		}
	}
	return args
}

func checkForTestlib(all []string) Reply {
	args := testlibPaths(all)
	if len(args) < 3 {
		return Refuse(errors.New("expected INPUT OUTPUT ANSWER [REPORT [-appes]]"))
	}
	j := judgeForTestlib(args[0], args[1], args[2])
	exit, prefix, outcome := testlibWords(j.verdict)
	if len(args) > 3 {
		report := j.line
		if j.verdict == checker.JudgeError {
			report = "JE: " + report // by its verdict a later run knows the file for ours
		}
		if len(args) == 5 {
			var text strings.Builder
			_ = xml.EscapeText(&text, []byte(j.line)) // a Builder cannot fail
			report = fmt.Sprintf(`%s<result outcome="%s">%s</result>`, xml.Header, outcome, &text)
		}
		if err := os.WriteFile(args[3], []byte(report+"\n"), 0o666); err != nil {
			return Refuse(err)
		}
	}
	return Reply{Stderr: prefix + " " + j.line + "\n", Exit: exit}
}

// judgeForTestlib takes a missing output file for the contestant's fault, as testlib does.
func judgeForTestlib(inputPath, outputPath, answerPath string) judgement {
	output, err := os.Open(outputPath)
	if errors.Is(err, os.ErrNotExist) {
		if j := judge(inputPath, answerPath, strings.NewReader("")); j.verdict == checker.JudgeError {
			return j
		}
		return judgement{verdict: checker.PresentationError, line: "PE: there is no output file"}
	}
	if err != nil {
		return failure(err)
	}
	defer output.Close()
	return judge(inputPath, answerPath, output)
}

func testlibWords(verdict checker.Verdict) (exit int, prefix, outcome string) {
	switch verdict {
	case checker.Accepted:
		return 0, "ok", "accepted"
	case checker.PresentationError:
		return 2, "wrong output format", "presentation-error"
	case checker.JudgeError:
		return failureExit, "FAIL", "fail"
	default:
		return 1, "wrong answer", "wrong-answer"
	}
}

func checkForKattis(args []string, stdin io.Reader) Reply {
	const accepted, rejected = 42, 43
	if len(args) < 3 {
		return Refuse(errors.New("expected INPUT ANSWER FEEDBACK_DIR, and the output on standard input"))
	}
	j := judge(args[0], args[1], stdin)
	// Hydro shows the jury's message where there is none for the team, so there always is one.
	reply, shortMessage := Reply{Exit: rejected}, "teammessage.txt"
	if j.verdict == checker.Accepted {
		reply.Exit = accepted
	}
	if j.verdict == checker.JudgeError {
		reply, shortMessage = fail(j.line), "judgeerror.txt"
	}
	if err := errors.Join(
		os.WriteFile(filepath.Join(args[2], "judgemessage.txt"), []byte(j.full), 0o666),
		os.WriteFile(filepath.Join(args[2], shortMessage), []byte(j.line+"\n"), 0o666),
	); err != nil {
		return Refuse(err)
	}
	return reply
}

func checkForCMS(args []string) Reply {
	if len(args) != 3 {
		return Refuse(errors.New("expected INPUT ANSWER OUTPUT"))
	}
	output, err := os.Open(args[2])
	if err != nil {
		return Refuse(err)
	}
	defer output.Close()
	switch j := judge(args[0], args[1], output); j.verdict {
	case checker.JudgeError:
		return fail(j.line)
	case checker.Accepted:
		return Reply{Stdout: "1.0\n", Stderr: "translate:success\n"}
	default:
		return Reply{Stdout: "0.0\n", Stderr: j.line + "\n"}
	}
}
