package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"time"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

type (
	junitSuite struct {
		XMLName    xml.Name        `xml:"testsuite"`
		Name       string          `xml:"name,attr"`
		Tests      int             `xml:"tests,attr"`
		Failures   int             `xml:"failures,attr"`
		Errors     int             `xml:"errors,attr"`
		Skipped    int             `xml:"skipped,attr,omitempty"`
		Properties []junitProperty `xml:"properties>property"`
		Cases      []junitCase     `xml:"testcase"`
	}
	junitProperty struct {
		Name  string `xml:"name,attr"`
		Value string `xml:"value,attr"`
	}
	junitCase struct {
		Class   string        `xml:"classname,attr"`
		Name    string        `xml:"name,attr"`
		File    string        `xml:"file,attr,omitempty"`
		Seconds string        `xml:"time,attr"`
		Failure *junitProblem `xml:"failure"`
		Error   *junitProblem `xml:"error"`
		Skipped *junitProblem `xml:"skipped"`
	}
	junitProblem struct {
		Type    string `xml:"type,attr"`
		Message string `xml:"message,attr"`
		Body    string `xml:",chardata"`
	}
)

// junitDetailBytes keeps a report under the 30 MB that GitLab reads, with room for escaping.
const junitDetailBytes = 10 << 20

// writeJUnit makes each suite only when it is its turn, so that a large class is never in memory twice.
func writeJUnit(w io.Writer, count int, suite func(i int) *junitSuite) error {
	encoder, root := xml.NewEncoder(w), xml.StartElement{Name: xml.Name{Local: "testsuites"}}
	encoder.Indent("", "  ")
	_, err := io.WriteString(w, xml.Header)
	err = cmp.Or(err, encoder.EncodeToken(root))
	for i := 0; i < count && err == nil; i++ {
		err = encoder.Encode(suite(i))
	}
	return cmp.Or(err, encoder.EncodeToken(root.End()), encoder.Close())
}

// newJUnitSuite returns a suite with no tests yet. Its name has no dots, at which Jenkins would
// split it, and is unique, because GitLab counts only the first of two.
func newJUnitSuite(names safetext.Names, name string, setting *result.Setting) *junitSuite {
	return &junitSuite{Name: names.Unique(strings.ReplaceAll(name, ".", "_")), Properties: []junitProperty{
		{"suite", setting.Suite}, {"seed", fmt.Sprint(setting.Seed)}, {"isolation", string(setting.Isolation)},
	}}
}

// missedBonus is shown as a skipped test, so that the run of an accepted program has no failure.
const missedBonus result.Status = "missed-bonus"

func (s *junitSuite) add(c junitCase, took time.Duration, status result.Status, problem junitProblem) {
	c.Class, c.Seconds = s.Name, fmt.Sprintf("%.3f", took.Seconds())
	switch status {
	case result.Passed:
	case missedBonus:
		c.Skipped, s.Skipped = &problem, s.Skipped+1
	case result.Failed:
		c.Failure, s.Failures = &problem, s.Failures+1
	default:
		c.Error, s.Errors = &problem, s.Errors+1
	}
	s.Cases, s.Tests = append(s.Cases, c), s.Tests+1
}

func statusOf(o checker.Outcome) result.Status { return result.StatusOf(o, o.Accepted()) }

// writeClassJUnit writes a suite for each submission, with a test for each group, since a group is what passes or fails.
func writeClassJUnit(w io.Writer, g *result.Class) error {
	failures := 1
	for _, r := range g.Submissions {
		if !r.Accepted() {
			failures += max(1, len(r.Groups))
			continue
		}
		for range r.Failures() { // of bonuses
			failures++
		}
	}
	names := safetext.Names{}
	return writeJUnit(w, len(g.Submissions), func(i int) *junitSuite {
		suite := newJUnitSuite(names, g.Submissions[i].Name, &g.Setting)
		suite.addSubmission(&g.Submissions[i], &g.Setting, junitDetailBytes/failures)
		return suite
	})
}

func (s *junitSuite) addSubmission(r *result.Submission, setting *result.Setting, detailBytes int) {
	problem := func(o checker.Outcome, explanation string) junitProblem {
		headline, _, _ := strings.Cut(explanation, "\n")
		return junitProblem{label(o), headline, safetext.Clip(explanation, detailBytes)}
	}
	s.Properties = append(s.Properties, junitProperty{"submission", r.Name}, junitProperty{"verdict", label(r.Outcome)})
	if r.Score != nil {
		s.Properties = append(s.Properties, junitProperty{"score", r.Score.String()})
	}
	for _, list := range []junitProperty{
		{"raw_score", cell(r.RawScore)}, {"adjustments", describeAdjustments(r)},
		{"files", safetext.List(r.Files, 8)}, {"same_as", safetext.List(r.SameAs, 8)}, {"handed_in", r.Remarks()},
	} {
		if list.Value != "" {
			s.Properties = append(s.Properties, list)
		}
	}
	if !r.Ran() {
		s.add(junitCase{Name: "build"}, 0, statusOf(r.Outcome), problem(r.Outcome, r.Explanation))
	}
	for i, group := range r.Groups {
		explanation, status := "", statusOf(group.Outcome)
		if group.Bonus && status == result.Failed {
			status = missedBonus
		}
		if failure := r.FirstFailure(group.Name); failure != nil {
			explanation = explainInJUnit(r, failure, setting, i)
		}
		s.add(junitCase{Name: group.Name}, wallTime(r, group.Name), status, problem(group.Outcome, explanation))
	}
}

// wallTime adds up the cases of a group, or all cases if group is empty.
func wallTime(s *result.Submission, group string) (total time.Duration) {
	for _, c := range s.Cases {
		if group == "" || c.Group == group {
			total += c.Wall.Duration()
		}
	}
	return total
}

func writeRegressionJUnit(w io.Writer, r *result.Regression) error {
	detailBytes := junitDetailBytes / (1 + r.Count(result.Failed) + r.Count(result.Errored))
	suiteNames := safetext.Names{}
	return writeJUnit(w, len(r.Suites), func(i int) *junitSuite {
		s := r.Suites[i]
		suite, names := newJUnitSuite(suiteNames, s.Suite, &s.Setting), safetext.Names{}
		for _, c := range s.Checks {
			var took time.Duration
			if c.Submission != nil {
				took = wallTime(c.Submission, "")
			}
			body := safetext.Clip(fmt.Sprintf("%v: %s\n%s", c.Place, mismatch(&c), c.Message), detailBytes)
			test := junitCase{Name: names.Unique(fmt.Sprint(c.Kind, " ", c.Name)), File: c.File}
			suite.add(test, took, c.Status, junitProblem{string(c.Status), mismatch(&c), body})
		}
		return suite
	})
}

// explainInJUnit returns the text of a failed group. Only the group that decided the verdict gets the causes and the witness.
func explainInJUnit(r *result.Submission, failure *result.Case, setting *result.Setting, group int) string {
	text := failure.Message + "\n\nin case " + failure.FullName() + "\n"
	if hint := setting.Hint(r, group); hint != "" {
		text += "about this group: " + hint + "\n"
	}
	if failure != r.Deciding() {
		return text
	}
	if diagnosis := setting.View(r, result.OpenGroups).Text(); diagnosis != "" {
		text += "\n" + diagnosis
	}
	return text
}
