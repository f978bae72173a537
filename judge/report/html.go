package report

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"io"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/record"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

var (
	//go:embed page/page.html
	pageHTML string
	//go:embed page/page.css
	pageCSS string
	//go:embed page/dom.js
	domJS string
	//go:embed page/replay.js
	replayJS string
	//go:embed page/page.js
	pageJS string
)

const (
	// A page may have pageBytesPerRow for each row, and at least as much as for leastRows.
	pageBytesPerRow = 9_000
	leastRows       = 1000
	// Longer optimal answers, are not replayed in full.
	longestReplayed = 20_000
)

// page is the data of an HTML page, which a script lays out. That script sets
// all text as text, so nothing in here can become markup.
type page struct {
	Title    string        `json:"title"`
	Summary  string        `json:"summary"`
	Notice   string        `json:"notice,omitempty"`
	Boards   []boardView   `json:"boards,omitempty"`
	Student  *boardView    `json:"student,omitempty"`
	Answers  []int         `json:"answers,omitempty"` // of check, as outcomes
	Outcomes []outcomeView `json:"outcomes"`
	Mazes    []mazeView    `json:"mazes"`

	textLimit    int // for a contestant's text; the failure that decides gets four times as much
	outcomeIndex map[outcomeView]int
	mazeIndex    map[string]int
}

type (
	boardView struct {
		Setting  string       `json:"setting"`
		MaxScore cases.Points `json:"maxScore"`
		Groups   []groupView  `json:"groups"`
		Rows     []rowView    `json:"rows"`
		Checks   []checkView  `json:"checks,omitempty"`
	}
	groupView struct {
		Name   string       `json:"name"`
		Points cases.Points `json:"points"`
		Hidden bool         `json:"hidden"`
		Hint   string       `json:"hint"`
	}
	rowView struct {
		Name     string        `json:"name"`
		Language string        `json:"language"`
		Score    *cases.Points `json:"score"`
		Outcome  int           `json:"outcome"`
		Warnings string        `json:"warnings,omitempty"`
		Groups   []int         `json:"groups"` // as outcomes
	}
	checkView struct {
		Status   judge.Status `json:"status"`
		Name     string       `json:"name"`
		Place    string       `json:"place"`
		Expected string       `json:"expected"`
		Found    string       `json:"found"`
		Outcome  *int         `json:"outcome,omitempty"`
	}
	// outcomeView is shared by all who failed in the same way, which keeps a page small.
	outcomeView struct {
		checker.Outcome
		Meaning  string `json:"meaning"`
		Case     string `json:"case,omitempty"`
		Headline string `json:"headline,omitempty"`
		Expected string `json:"expected,omitempty"`
		Found    string `json:"found,omitempty"`
		Hint     string `json:"hint,omitempty"`
		Text     string `json:"text,omitempty"`    // stderr, diagnostics, or a drawing in place of a replay
		Maze     int    `json:"maze,omitempty"`    // from one
		Moves    string `json:"moves,omitempty"`   // perhaps only the first
		Length   int    `json:"length,omitempty"`  // of all moves
		Illegal  int    `json:"illegal,omitempty"` // from one
	}
	mazeView struct {
		Rows    []string   `json:"rows"`
		Optimal maze.Moves `json:"optimal"`
		Length  int        `json:"length"`
	}
)

// writePage clips contestants' text ever shorter until the page fits.
func writePage(w io.Writer, rows int, fill func(*page)) error {
	var data []byte
	for _, limit := range []int{checker.KeptMoves, 1024, 256, 64, 0} {
		p := &page{textLimit: limit, outcomeIndex: map[outcomeView]int{}, mazeIndex: map[string]int{}}
		fill(p)
		var err error
		if data, err = json.Marshal(p); err != nil { // escapes <, so that nothing can end the script element
			return err
		}
		if len(data) <= pageBytesPerRow*max(rows, leastRows) {
			break
		}
	}
	script := domJS + replayJS + pageJS
	hash := sha256.Sum256([]byte(script))
	before, after, _ := strings.Cut(pageHTML, "{{data}}")
	parts := strings.NewReplacer("{{style}}", pageCSS, "{{script}}", script, "{{hash}}", base64.StdEncoding.EncodeToString(hash[:]))
	out := &stickyWriter{w: w}
	out.printf("%s%s%s", parts.Replace(before), data, parts.Replace(after))
	return out.err
}

func (p *page) outcome(view outcomeView) int {
	if view.Meaning = view.Outcome.Meaning(); view.Verdict == "" {
		view.Meaning = "grading was interrupted"
	}
	if _, known := p.outcomeIndex[view]; !known {
		p.outcomeIndex[view], p.Outcomes = len(p.Outcomes), append(p.Outcomes, view)
	}
	return p.outcomeIndex[view]
}

func (p *page) decidingLimit() int { return max(4*p.textLimit, 200) }

func (p *page) failure(o checker.Outcome, f *record.Failure, message string, limit int) outcomeView {
	view := outcomeView{Outcome: o, Headline: safetext.Clip(f.Headline, limit+200), Expected: f.Expected, Found: f.Found, Hint: f.Hint, Illegal: f.Illegal}
	mazes, err := maze.Parse("", f.Grid)
	if err != nil {
		if f.Maze > 0 {
			return outcomeView{Outcome: o, Text: message}
		}
		return view
	}
	if p.mazeIndex[f.Grid] == 0 {
		answer, _ := reference.Solve(mazes[0])
		p.Mazes = append(p.Mazes, mazeView{strings.Fields(f.Grid), answer.Moves[:min(len(answer.Moves), longestReplayed)], len(answer.Moves)})
		p.mazeIndex[f.Grid] = len(p.Mazes)
	}
	view.Maze, view.Moves, view.Length = p.mazeIndex[f.Grid], string(f.Moves[:min(len(f.Moves), limit)]), f.Length
	return view
}

func (p *page) caseOutcome(c *record.Case, limit int) int {
	if limit == 0 {
		return p.outcome(outcomeView{Outcome: c.Outcome()})
	}
	view := p.failure(c.Outcome(), c.Failure, c.Message, limit)
	if view.Case = c.FullName(); c.Failure.Stderr != "" {
		view.Text += "The end of stderr:\n" + safetext.Tail(c.Failure.Stderr, limit)
	}
	return p.outcome(view)
}

func (p *page) answerOutcome(a *record.Answer) int {
	if a.Failure == nil {
		return p.outcome(outcomeView{Outcome: a.Outcome(), Headline: a.Message})
	}
	return p.outcome(p.failure(a.Outcome(), a.Failure, a.Message, p.decidingLimit()))
}

func newBoardView(s *record.Setting) boardView {
	board := boardView{Setting: s.Describe(), MaxScore: s.MaxScore, Rows: []rowView{}}
	for _, g := range s.Groups {
		board.Groups = append(board.Groups, groupView{g.Name, g.Points, g.Hidden, g.Hint})
	}
	return board
}

// audience says who a page is for. A student learns nothing of a hidden group but its verdict and hint.
type audience bool

const (
	instructor audience = false
	student    audience = true
)

func (p *page) row(r *record.Submission, reader audience) rowView {
	row := rowView{
		Name: r.Name, Language: strings.TrimSpace(string(r.Language) + " " + r.Dialect), Score: r.Score,
		Warnings: safetext.Clip(r.Warnings, p.decidingLimit()), Groups: []int{},
	}
	deciding := r.Deciding()
	if deciding == nil {
		row.Outcome = p.outcome(outcomeView{Outcome: r.Outcome(), Text: safetext.Clip(r.Message, p.decidingLimit())})
	}
	for _, g := range r.Groups {
		var outcome int
		c := r.FirstFailure(g.Name)
		switch {
		case c == nil || g.Hidden && reader == student:
			outcome = p.outcome(outcomeView{Outcome: checker.Outcome{Verdict: g.Verdict}})
		case c == deciding:
			outcome = p.caseOutcome(c, p.decidingLimit())
		default:
			outcome = p.caseOutcome(c, p.textLimit)
		}
		if row.Groups = append(row.Groups, outcome); c != nil && c == deciding {
			row.Outcome = outcome
		}
	}
	return row
}

const incomplete = "Incomplete: the run was interrupted."

func (g *Grading) page(p *page) {
	board := newBoardView(&g.Setting)
	for i := range g.Submissions {
		board.Rows = append(board.Rows, p.row(&g.Submissions[i], instructor))
	}
	p.Title, p.Summary, p.Boards = g.Suite, g.Summary(), []boardView{board}
	if !g.Complete {
		p.Notice = incomplete
	}
}

func (r *Regression) page(p *page) {
	for _, s := range r.Suites {
		board := newBoardView(&s.Setting)
		for _, c := range s.Checks {
			view := checkView{c.Status, string(c.Kind) + " " + c.Name, c.Place().String(), c.Expected, c.Found, nil}
			if c.Answer != nil {
				view.Outcome = new(p.answerOutcome(c.Answer))
			}
			if c.Submission != nil {
				row := p.row(c.Submission, instructor)
				board.Rows, view.Outcome = append(board.Rows, row), &row.Outcome
			}
			board.Checks = append(board.Checks, view)
		}
		p.Boards = append(p.Boards, board)
	}
	p.Title, p.Summary = "Regression run", r.Summary()
	if r.Count(judge.Interrupted) > 0 {
		p.Notice = incomplete
	}
}

func (c *Checking) page(p *page) {
	p.Title = "Check"
	for _, answer := range record.NewChecking(c.Tool, c.Results).Results {
		p.Answers = append(p.Answers, p.answerOutcome(&answer))
	}
}
