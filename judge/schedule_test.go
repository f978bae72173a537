package judge

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/result"
)

// In these rows a word is a group and a letter a case. Upper-case ones fail.
func TestSchedule(t *testing.T) {
	for _, row := range []struct {
		why, suite string
		everyCase  bool
		want       string
	}{
		{"a right program runs every case", "abc d ef", false, "abc d ef"},
		{"a group ends at its first failure, and the others go on", "aBcD E fg", false, "aB E fg"},
		{"an endless loop costs one time limit a group", "ABC DEF", false, "A D"},
		{"a regression run goes on after failures", "aBcD E fg", true, "aBcD E fg"},
	} {
		for _, workers := range []int{1, 2, 16} {
			s, ran := newSchedule(suiteOfLetters(row.suite)), make(chan string, 100)
			work := func(s *schedule) {
				var working sync.WaitGroup
				for range workers {
					working.Go(func() {
						for b := range s.untaken() {
							b.complete(func(c *cases.Case) result.Case { ran <- c.Name; return judgeLetter(c) })
						}
					})
				}
				working.Wait()
			}
			if work(s); row.everyCase {
				work(s.leftOut())
			}
			var got []string
			runs := s.results()
			for i, c := range runs {
				if i == 0 || c.Group != runs[i-1].Group {
					got = append(got, "")
				}
				got[len(got)-1] += c.Name
			}
			if diff := cmp.Diff(strings.Fields(row.want), got); diff != "" || len(ran) != len(strings.Join(got, "")) {
				t.Errorf("%s, with %d workers: %d runs; %s", row.why, workers, len(ran), diff)
			}
		}
	}
}

func TestScheduleSaysWhenASpareWorkerCouldHelp(t *testing.T) {
	var got []bool
	for _, more := range newSchedule(suiteOfLetters("ab c d")).untaken() {
		got = append(got, more)
	}
	if !slices.Equal(got, []bool{true, true, false}) {
		t.Errorf("got %v", got)
	}
}

func suiteOfLetters(text string) *cases.Suite {
	suite := &cases.Suite{}
	for word := range strings.FieldsSeq(text) {
		group := cases.Group{Name: word}
		for _, letter := range word {
			group.Cases = append(group.Cases, cases.Case{Name: string(letter)})
		}
		suite.Groups = append(suite.Groups, group)
	}
	return suite
}

func judgeLetter(c *cases.Case) result.Case {
	run := result.Case{Name: c.Name}
	if run.Verdict = checker.Accepted; c.Name < "a" {
		run.Verdict = checker.WrongAnswer
	}
	return run
}
