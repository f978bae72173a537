package page_test

import (
	"strings"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/internal/judgetest"
	"example.com/boxjudge/judge/result"
)

// diagnosed is the fixture with all that a diagnosis and an instructor can add.
func diagnosed(t *testing.T) *result.Class {
	t.Helper()
	g := fixture(t)
	named := &g.Submissions[needlessWalks]
	named.Mistake = &result.Mistake{Name: "first-arrival", Evidence: "It has that search's costs.", Advice: "Keep the later arrival."}
	named.Witness.Misstep = &result.Misstep{Text: "your search reaches this cell late", Row: 2, Col: 3}
	named.RawScore, named.Score, named.OutOf = named.Score, new(cases.Points(2.4)), 20
	named.Adjustments = []result.Adjustment{{What: "2 days late, 20% off", Why: "No extension", Score: named.Score}}

	illegal := &g.Submissions[illegalMove]
	illegal.Fault = &result.Fault{File: "main.cpp", Line: 7, What: "it reads past an array", Source: "seen[r][c]", Detail: "index 77"}
	illegal.NextStep = &result.NextStep{LookFor: "Print each step.", Build: []string{"g++ main.cpp"}, Run: "./a.out < " + result.WitnessFile}
	illegal.ForgivenScore, illegal.ToMend = new(cases.Points(3)), []string{`print "Maze #1", not "Case #1"`}

	g.Submissions[crashed].Fault = &result.Fault{File: "main.cpp", Line: 9, What: "it divides by zero", Source: hostile, Crash: true}
	g.Submissions[failsHiddenOnly].Fault = &result.Fault{File: "main.cpp", Line: 8, What: "it writes past an array", Source: "queue[n++]", Detail: "index 88", Hidden: true}
	g.Submissions[accepted].Fault = illegal.Fault
	return g
}

func TestADiagnosisIsToldInOrder(t *testing.T) {
	g := diagnosed(t)
	for _, test := range []struct {
		why            string
		student        int
		inOrder, lacks []string
	}{
		{
			"the mistake leads, and its advice replaces the cause's", needlessWalks,
			[]string{"2.4 <small>", "10.67 of 20 in the gradebook", "The tests gave 3 of 4.5.", "Now 2.4: 2 days late, 20% off (No extension).",
				"first-arrival", "Your search reaches", "Keep the later arrival.", "its walks are not"},
			[]string{"The first to arrive need not"},
		},
		{
			"a fault that is no crash is not blamed", illegalMove,
			[]string{"With the format mended, this would score 3", "Print &#34;Maze #1", "Line 7 of main.cpp: it reads past an array.", "seen[r][c]", "index 77", "need not be why", "Print each step.", "g&#43;&#43; main.cpp\n./a.out"},
			[]string{"crashed"},
		},
		{"an accepted program may have a bug", accepted, []string{"Every answer is right", "Line 7 of main.cpp", "on another machine"}, []string{"fails"}},
		{"the crash comes first", crashed, []string{"crashed at line 9 of main.cpp: it divides by zero.", "code 77", "stderr", "The failing input"}, []string{"need not", "<img"}},
		{"a hidden input gives the line and no values", failsHiddenOnly, []string{"only in hidden groups", "Line 8 of main.cpp", "queue[n"}, []string{"index 88"}},
	} {
		body := bodyOf(t, g, test.student, false)
		rest := body
		for _, text := range test.inOrder {
			var found bool
			if _, rest, found = strings.Cut(rest, text); !found {
				t.Fatalf("%s: %q is missing or out of place in\n%s", test.why, text, body)
			}
		}
		for _, text := range test.lacks {
			if strings.Contains(body, text) {
				t.Errorf("%s: the page has %q", test.why, text)
			}
		}
	}
}

func TestAWitnessOfAnotherKindIsExplained(t *testing.T) {
	g := fixture(t)
	const explanation = "The verdict, WA hits-wall, is that of the first graded case that failed. This is another input, on which the program gets WA extra-walks."
	g.Submissions[illegalMove].Witness = g.Submissions[needlessWalks].Witness
	if !strings.Contains(bodyOf(t, g, illegalMove, false), explanation) || strings.Contains(bodyOf(t, g, needlessWalks, false), "another input") {
		t.Error("the explanation is missing, or stands where both agree")
	}
}

func TestGroupsThatWereCutShortAreNamed(t *testing.T) {
	suite := judgetest.Suite(t, fixtureSuite)
	cutShort := func(cut func(*result.Case)) string {
		s := judgetest.Answering(suite, "me", "EE", rightSmall, rightSecret)
		for i := 1; i < len(s.Cases); i++ {
			s.Cases[i].Fail(checker.TimeLimitExceeded, "it was stopped", "")
			cut(&s.Cases[i])
		}
		return bodyOf(t, recorded(suite, s), 0, false)
	}
	if body := cutShort(func(c *result.Case) { c.ShortLimits = true }); !strings.Contains(body, "under short limits: open, secret.") {
		t.Error(body)
	}
	body := cutShort(func(c *result.Case) { c.NotRun = true })
	if !strings.Contains(body, "earn no points: open, secret.") || strings.Contains(body, "TLE") || strings.Contains(body, "wrong</h2>") {
		t.Error(body)
	}
}

func TestAHandInWithoutAProgramIsNoCompileError(t *testing.T) {
	for _, reason := range []checker.Reason{checker.NoSubmission, checker.AmbiguousSubmission, checker.UnreadableSubmission} {
		g := recorded(judgetest.Suite(t, fixtureSuite), result.Submission{Name: "me", Outcome: reason.Outcome()})
		_, class, _ := strings.Cut(textOf(t, classPage(g)), "<main>")
		class, _, _ = strings.Cut(class, "</main>")
		for _, text := range []string{"CE", "compile", "not build", "did not run"} {
			if strings.Contains(class+bodyOf(t, g, 0, false), text) {
				t.Errorf("%s reads as %q", reason, text)
			}
		}
	}
}

func TestTheMisstepIsMarkedAndACrashIsReadWhole(t *testing.T) {
	b, g := newTab(t), diagnosed(t)
	b.open(studentPage(g, needlessWalks, false))
	b.expect(`shown(".board .misstep").map((cell) => cell.getAttribute("x") + " " + cell.getAttribute("y"))`, "2 1,2 1")

	g.Submissions[crashed].Witness.Failure.Stderr = strings.Repeat("long_", 100)
	b.open(studentPage(g, crashed, false))
	const layout = `[box(".stderr").width > innerWidth * 0.8, one(".stderr pre").scrollWidth <= one(".stderr pre").clientWidth, box(".stderr").bottom < box(".replay").top]`
	b.expect(layout, "true,true,true")
	b.asPhone()
	b.expect(layout, "true,true,true")
}

func TestTheClassReportCountsMistakesAndShowsOtherScores(t *testing.T) {
	b, g := newTab(t), diagnosed(t)
	for range 50 {
		g.Add(result.Submission{Name: "~"})
	}
	b.open(classPage(g))
	b.expect(`[all(".unscored .row").length, onScreen(".chart h2"), all(".chart:nth-child(2) .bar")]`, "1,true,first-arrival 1 Keep the later arrival.")
	b.expect(scores+`.filter((text) => text.includes(" "))`, "1 3 if mended,2.4 raw 3")
	b.click(".wrong-format summary")
	b.expect(`all(".wrong-format .row")`, `Student 9 With the format mended, this would score 3 of 4.5. Print "Maze #1", not "Case #1".`)

	b.asPhone()
	b.get(`location.hash = "s3/3"`)
	b.expect(`[one("dialog .body").scrollTop > 0, onScreen("dialog h1"), onScreen(".close")]`, "true,true,true")
}
