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
	// Larger mazes, and longer optimal answers, are not replayed in full.
	largestReplayed = 100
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
	mazeIndex    map[*maze.Maze]int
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
		p := &page{textLimit: limit, outcomeIndex: map[outcomeView]int{}, mazeIndex: map[*maze.Maze]int{}}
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

func (p *page) fault(f *checker.Fault, limit int) outcomeView {
	view := outcomeView{Outcome: f.Outcome, Headline: f.Headline(), Expected: f.Expected, Found: f.Found, Hint: f.Hint, Illegal: f.Move}
	if f.Maze == nil {
		return view
	}
	if max(f.Maze.Rows, f.Maze.Cols) > largestReplayed {
		return outcomeView{Outcome: f.Outcome, Headline: view.Headline, Text: f.Details()}
	}
	if p.mazeIndex[f.Maze] == 0 {
		optimal := f.Optimal().Moves
		p.Mazes = append(p.Mazes, mazeView{strings.Fields(f.Maze.String()), optimal[:min(len(optimal), longestReplayed)], len(optimal)})
		p.mazeIndex[f.Maze] = len(p.Mazes)
	}
	if view.Maze = p.mazeIndex[f.Maze]; f.Played != nil {
		view.Moves, view.Length = string(f.Played.Moves[:min(len(f.Played.Moves), limit)]), f.Played.Length
	}
	return view
}

func (p *page) caseOutcome(group *cases.Group, c *judge.CaseResult, limit int) int {
	if limit == 0 {
		return p.outcome(outcomeView{Outcome: c.Outcome})
	}
	view := outcomeView{Outcome: c.Outcome, Headline: safetext.Clip(c.Headline(), limit+200)}
	if c.Failure.Fault != nil {
		view = p.fault(c.Failure.Fault, limit)
	}
	view.Case = judge.CaseName(group, c.Case)
	if c.Failure.Stderr != "" {
		view.Text += "The end of stderr:\n" + safetext.Tail(c.Failure.Stderr, limit)
	}
	return p.outcome(view)
}

func (p *page) answerOutcome(r *checker.Result) int {
	if r.Fault == nil {
		return p.outcome(outcomeView{Outcome: r.Outcome, Headline: r.Headline()})
	}
	view := p.fault(r.Fault, p.decidingLimit())
	view.Outcome, view.Headline = r.Outcome, r.Headline()
	return p.outcome(view)
}

func newBoardView(s Setting) boardView {
	board := boardView{Setting: s.String(), MaxScore: s.Suite.MaxScore(), Rows: []rowView{}}
	for _, g := range s.Suite.Groups {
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

func (p *page) row(r *judge.Result, reader audience) rowView {
	row := rowView{
		Name: r.Name, Language: strings.TrimSpace(string(r.Language) + " " + r.Dialect), Score: scoreOf(r),
		Warnings: safetext.Clip(r.Warnings, p.decidingLimit()), Groups: []int{},
	}
	describe := func(group *cases.Group, c *judge.CaseResult, limit int) int {
		switch {
		case c == nil:
			return p.outcome(outcomeView{Outcome: checker.Outcome{Verdict: checker.Accepted}})
		case group.Hidden && reader == student:
			return p.outcome(outcomeView{Outcome: checker.Outcome{Verdict: c.Verdict}})
		}
		return p.caseOutcome(group, c, limit)
	}
	group, deciding := r.Deciding()
	if deciding == nil {
		row.Outcome = p.outcome(outcomeView{Outcome: r.Outcome, Text: safetext.Clip(r.Message, p.decidingLimit())})
	} else {
		row.Outcome = describe(group, deciding, p.decidingLimit())
	}
	for _, g := range r.Groups {
		if failure := g.FirstFailure(); failure == deciding {
			row.Groups = append(row.Groups, row.Outcome)
		} else {
			row.Groups = append(row.Groups, describe(g.Group, failure, p.textLimit))
		}
	}
	return row
}

const incomplete = "Incomplete: the run was interrupted."

func (g *Grading) page(p *page) {
	board := newBoardView(g.Setting)
	for i := range g.Results {
		board.Rows = append(board.Rows, p.row(&g.Results[i], instructor))
	}
	p.Title, p.Summary, p.Boards = g.Suite.Name, g.Summary(), []boardView{board}
	if !g.Complete() {
		p.Notice = incomplete
	}
}

func (r *Regression) page(p *page) {
	for _, s := range r.Suites {
		board := newBoardView(s.Setting)
		for _, c := range s.Checks {
			view := checkView{c.Status, string(c.Kind) + " " + c.Name, c.Place.String(), c.Expected, c.Found, nil}
			if c.Answer != nil {
				view.Outcome = new(p.answerOutcome(c.Answer))
			}
			if c.Solution != nil {
				row := p.row(c.Solution, instructor)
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
	for i := range c.Results {
		p.Answers = append(p.Answers, p.answerOutcome(&c.Results[i]))
	}
}
