package page

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/statement"
	"example.com/boxjudge/judge/result"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// JoinedFile is the handout's input that holds the mazes of all joined cases.
const JoinedFile = "all.in"

// OpenCase is a case that the handout gives away.
type OpenCase struct {
	Group *cases.Group
	Case  *cases.Case
	File  string // the path of its input, from the page's folder
	// IsJoined is set where its mazes are in [JoinedFile] too.
	IsJoined bool
}

const mostSamples = 6

type handoutView struct {
	Suite     *cases.Suite
	Statement statement.Statement
	Languages []handoutLanguage
	Limits    []limitsTable
	Sample    *sampleView
	Levels    []level
	Data      handoutData
	// JoinedMazes is how many mazes JoinedFile has.
	JoinedMazes int
}

type sampleView struct {
	Input   file
	Output  string
	Replays []replay
}

// level is a maze to play: its place in [handoutData], and its name.
type level struct {
	Case, Maze int
	Name       string
}

// handoutData is what the page's scripts read.
type handoutData struct {
	JoinedFile string                        `json:"joinedFile"`
	Cases      []caseData                    `json:"cases"`
	Reasons    map[checker.Reason]reasonData `json:"reasons"`
}

type caseData struct {
	Group       string      `json:"group"`
	File        string      `json:"file"`
	IsJoined    bool        `json:"isJoined"`
	OutputLimit cases.Bytes `json:"outputLimit"`
	Mazes       []mazeData  `json:"mazes"`
}

type mazeData struct {
	Rows []string `json:"rows"`
	Best string   `json:"best"`
}

type reasonData struct {
	Verdict checker.Verdict `json:"verdict"`
	Meaning string          `json:"meaning"`
}

// Handout writes the page that students get with the assignment. Of the suite's mazes it shows only those of open.
func Handout(w io.Writer, suite *cases.Suite, open []OpenCase) error {
	view := handoutView{Suite: suite, Statement: statement.Of(suite), Languages: handoutLanguages(suite), Data: newHandoutData(suite, open)}
	view.Limits = limitsTables(suite, view.Languages)
	for i, c := range open {
		if c.IsJoined {
			view.JoinedMazes += len(c.Case.Mazes)
		}
		if i == 0 {
			view.Sample = newSampleView(c.Case, view.Data.Cases[0].Mazes)
		}
	}
	view.Levels = levels(view.Data.Cases)
	page := kind{styles: []string{"handout"}, language: view.Statement.Language()}
	if len(open) > 0 {
		page.scripts = []string{"checker", "output", "verdicts", "selfcheck", "game"}
	}
	return page.write(w, view.Statement.Title, render("handout", view))
}

func newHandoutData(suite *cases.Suite, open []OpenCase) handoutData {
	data := handoutData{JoinedFile: JoinedFile, Reasons: map[checker.Reason]reasonData{}}
	for _, reason := range checker.Reasons() {
		data.Reasons[reason] = reasonData{reason.Verdict(), reason.Outcome().Meaning()}
	}
	var solver reference.Solver
	for _, c := range open {
		var mazes []mazeData
		for _, solved := range c.Case.Mazes {
			best, _ := solver.Solve(solved.Maze) // it was solved before
			mazes = append(mazes, mazeData{strings.Fields(solved.Maze.String()), best.String()})
		}
		data.Cases = append(data.Cases, caseData{c.Group.Name, c.File, c.IsJoined, suite.LimitsFor(c.Case).Output, mazes})
	}
	return data
}

// newSampleView takes the first mazes of a case, as far as they can be drawn.
func newSampleView(c *cases.Case, solved []mazeData) *sampleView {
	var sample sampleView
	var mazes []*maze.Maze
	var output []byte
	for i, s := range c.Mazes[:min(len(c.Mazes), mostSamples)] {
		if result.GridOf(s.Maze) == "" {
			break
		}
		mazes, output = append(mazes, s.Maze), maze.AppendAnswer(output, i+1, solved[i].Best)
		sample.Replays = append(sample.Replays, newReplay(notation.Contest, s.Maze, bestAnswer(string(maze.AppendHeader(nil, i+1)), solved[i].Best, 0)))
	}
	if mazes == nil {
		return nil
	}
	sample.Input, sample.Output = file{"Input", "sample.in", string(maze.Format(mazes...))}, string(output)
	return &sample
}

// levels picks from each case the small maze with the longest answer.
func levels(open []caseData) (levels []level) {
	length := func(l level) int { return len(open[l.Case].Mazes[l.Maze].Best) }
	for i, c := range open {
		var playable []level
		for j, m := range c.Mazes {
			if m.Best != maze.Impossible && max(len(m.Rows), len(m.Rows[0])) <= maze.ContestSize {
				playable = append(playable, level{i, j, fmt.Sprintf("%s, %d × %d, %s", c.Group, len(m.Rows), len(m.Rows[0]), safetext.Count(len(m.Best), "move"))})
			}
		}
		if playable != nil {
			levels = append(levels, slices.MaxFunc(playable, func(a, b level) int { return cmp.Compare(length(a), length(b)) }))
		}
	}
	return levels
}
