package judgetest

import (
	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// Crash stands for the answer of a program that crashes, and prints Hostile and its maze on stderr.
const Crash = "crash"

// Hostile is text that would do harm in a terminal, a page or an XML file.
const Hostile = "\x1b[2J\x00\xff]]></pre></script><script>document.title='owned'</script>"

// Answering returns the result of a program that gives one answer to the first maze of each group.
func Answering(suite *cases.Suite, name string, answers ...string) result.Submission {
	s, setting := result.Submission{Name: name, Language: cases.CPP}, result.NewSetting(suite)
	for i, answer := range answers {
		group := &suite.Groups[i]
		input := &group.Cases[0]
		run := result.Case{Name: input.Name, Group: group.Name, Bonus: group.Bonus, CPU: 3, Wall: 5, MemoryKiB: 4096}
		run.Input, run.Verdict = input, checker.Accepted
		if answer == Crash {
			run.Fail(checker.RuntimeError, "the program exited with code 77", safetext.Block(Hostile)+input.Mazes[0].Maze.String())
		} else if checked := checker.CheckAnswer(input.Mazes[0], answer); !checked.Accepted() {
			run.Reject(checked.Fault, "")
		}
		s.Cases = append(s.Cases, run)
	}
	setting.Settle(&s)
	return s
}

// ClassOf returns a class of results, as they stand after any change that a test has made to them.
func ClassOf(suite *cases.Suite, submissions ...result.Submission) *result.Class {
	class := result.NewClass("1.0.0", suite)
	class.Isolation = "namespaces"
	for _, s := range submissions {
		class.Settle(&s)
		class.Add(s)
	}
	return class
}
