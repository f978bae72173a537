package judge

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
)

// In these rows a word is a group and a letter a case. Upper-case ones fail.
func TestSchedule(t *testing.T) {
	for _, row := range []struct {
		why, suite string
		depth      depth
		want       string
	}{
		{"a right program runs every case", "abc d ef", stopAtFailure, "abc d ef"},
		{"a group ends at its first failure, and the others go on", "aBcD E fg", stopAtFailure, "aB E fg"},
		{"an endless loop costs one time limit a group", "ABC DEF", stopAtFailure, "A D"},
		{"a regression run goes on after failures", "aBcD E fg", runEveryCase, "aBcD E fg"},
	} {
		for _, workers := range []int{1, 2, 16} {
			s, ran := newSchedule(suiteOfLetters(row.suite), row.depth), make(chan string, 100)
			var working sync.WaitGroup
			for range workers {
				working.Go(func() {
					for b := range s.untaken() {
						b.run(func(c *cases.Case) CaseResult { ran <- c.Name; return judgeLetter(c) })
					}
				})
			}
			working.Wait()
			var got []string
			for _, g := range s.results() {
				got = append(got, "")
				for _, c := range g.Cases {
					got[len(got)-1] += c.Case.Name
				}
			}
			if diff := cmp.Diff(strings.Fields(row.want), got); diff != "" || len(ran) != len(strings.Join(got, "")) {
				t.Errorf("%s, with %d workers: %d runs; %s", row.why, workers, len(ran), diff)
			}
		}
	}
}

func TestScheduleSaysWhenASpareWorkerCouldHelp(t *testing.T) {
	var got []bool
	for _, more := range newSchedule(suiteOfLetters("ab c d"), stopAtFailure).untaken() {
		got = append(got, more)
	}
	if !slices.Equal(got, []bool{true, true, false}) {
		t.Errorf("got %v", got)
	}
}

func suiteOfLetters(text string) *cases.Suite {
	suite := &cases.Suite{}
	for word := range strings.FieldsSeq(text) {
		var group cases.Group
		for _, letter := range word {
			group.Cases = append(group.Cases, cases.Case{Name: string(letter)})
		}
		suite.Groups = append(suite.Groups, group)
	}
	return suite
}

func judgeLetter(c *cases.Case) CaseResult {
	result := CaseResult{Case: c}
	if result.Verdict = checker.Accepted; c.Name < "a" {
		result.Verdict = checker.WrongAnswer
	}
	return result
}
