package feedback_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"example.com/boxjudge/judge/feedback"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/result"
)

const fixtureSuite = `name: week-3
groups:
- {name: open, points: 1.5, hint: count the walks, cases: [{name: small, maze: "#..#\nSB..\n...T"}]}
- {name: "=secret", points: 2, hidden: true, hint: mind the edge, cases: [{name: classified, maze: "SB......T\n#.#.#.#.#"}]}
`

const rightSmall = "EneSwsE"

func firstView(class *result.Class) *result.View {
	return class.View(&class.Submissions[0], result.OpenGroups)
}

func TestStudentsLearnNothingOfHiddenGroupsOrOfEachOther(t *testing.T) {
	suite := judgetest.Suite(t, fixtureSuite)
	for _, hiddenAnswer := range []string{judgetest.Crash, "EEEEEs", "EEEEEEEw", "Impossible."} {
		me, another := judgetest.Answering(suite, "me", rightSmall, hiddenAnswer), judgetest.Answering(suite, "another", "E", "E")
		me.SourceHash, another.SourceHash = "same", "same"
		me.Witness, me.Fault = result.NewWitness(me.Deciding(), 1, true), &result.Fault{File: "a.c", Line: 3, Detail: "index 77", Hidden: true}
		class := judgetest.ClassOf(suite, me, another)
		class.Seed = 987654321
		var page, gradescope, everything bytes.Buffer
		view := firstView(class)
		if err := errors.Join(feedback.WritePage(&page, view), feedback.WriteGradescope(&gradescope, view, "1"), result.WriteJSON(&everything, view)); err != nil {
			t.Fatal(err)
		}
		_, body, _ := strings.Cut(page.String(), "<main>")
		body, _, _ = strings.Cut(body, "</main>")
		for _, text := range []string{body, gradescope.String(), everything.String()} {
			for _, secret := range []string{"classified", "SB....", "#.#.", "EEEEE", "77", "owned", "hits-wall", "extra-walks", "false-", "pushes", "another", "987654321"} {
				if strings.Contains(text, secret) || !strings.Contains(text, "mind the edge") {
					t.Errorf("after %s, %q shows or the hint does not:\n%s", hiddenAnswer, secret, text)
				}
			}
		}
		if output.Recognise("me.html", &page) != output.Feedback || output.Recognise("results", &gradescope) != output.GradescopeResult {
			t.Error("our own feedback is not recognised")
		}
	}
}

func TestCasesWithOneFullNameKeepTheirOwnInputs(t *testing.T) {
	suite := judgetest.Suite(t, `groups:
- {name: a, hidden: true, cases: [{name: b/c, maze: SB......T}]}
- {name: a/b, cases: [{name: c, maze: SB.T}]}
- {name: d, cases: [{name: e, maze: SB..T}]}`)
	class := judgetest.ClassOf(suite, judgetest.Answering(suite, "me", "E", "E", "E"))
	if input := firstView(class).Opening.Input; input != "1 4\nSB.T\n0 0\n" || len(class.Inputs) != 3 || class.Inputs["d/e"] == "" {
		t.Errorf("the student sees %q, of %q", input, class.Inputs)
	}
}
