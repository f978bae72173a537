package batch

import (
	"bytes"
	"errors"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/forgive"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// verdictLine is the result of a line that could be read.
type verdictLine struct {
	ID jsontext.Value `json:"id,omitzero"`
	checker.Outcome
	Move     int        `json:"move,omitzero"`
	Found    *maze.Cost `json:"found,omitzero"`
	Optimal  *maze.Cost `json:"optimal"`
	Message  string     `json:"message"`
	Forgiven []string   `json:"forgiven,omitempty"`
}

type errorLine struct {
	ID    jsontext.Value `json:"id,omitzero"`
	Line  int            `json:"line"`
	Error string         `json:"error"`
}

// solvedLine is a line of input with a known answer.
type solvedLine struct {
	ID      int        `json:"id"`
	Maze    string     `json:"maze"`
	Moves   string     `json:"moves"`
	Optimal *maze.Cost `json:"optimal"`
}

// AppendSolved appends a line that [Check] accepts: a maze, its answer and the optimal cost.
func AppendSolved(text []byte, n notation.Notation, id int, solved reference.Solved) []byte {
	grid := strings.TrimSuffix(string(n.AppendGrid(nil, solved.Maze)), "\n")
	return appendLine(text, &solvedLine{id, grid, n.Answer(solved.Answer()), costOf(solved.Optimum)})
}

func costOf(o reference.Optimum) *maze.Cost {
	if !o.Possible() {
		return nil
	}
	return &o.Cost
}

func appendLine[L verdictLine | errorLine | solvedLine](text []byte, line *L) []byte {
	buffer := bytes.NewBuffer(text)
	// Its only raw part, the id, was read as JSON under the same options.
	_ = json.MarshalWrite(buffer, line, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	return append(buffer.Bytes(), '\n')
}

// worker judges lines, one at a time.
type worker struct {
	notation notation.Notation
	forgives bool
	solver   reference.Solver
	parser   parser
}

func (w *worker) judge(c *chunk, number int, line []byte) {
	q, err := w.parser.question(line)
	var solved reference.Solved
	if err == nil {
		solved, err = w.solve(q)
	}
	if err != nil {
		c.refuse(number, q.id, err)
		return
	}
	out := w.verdict(solved, q.moves)
	out.ID = q.id
	c.results = appendLine(c.results, &out)
	c.summary.count(out.Verdict)
}

func (w *worker) solve(q question) (solved reference.Solved, err error) {
	if kind := q.moves.Kind(); kind != '"' && kind != 'n' {
		return solved, errors.New(`"moves" is missing, or is not a string`)
	}
	grid, err := w.parser.grid(q.maze)
	if err != nil {
		return solved, err
	}
	if solved.Maze, err = w.notation.ParseOne(grid); err == nil {
		solved.Optimum, err = w.solver.Optimum(solved.Maze)
	}
	return solved, err
}

func (w *worker) verdict(solved reference.Solved, moves jsontext.Value) verdictLine {
	optimal := costOf(solved.Optimum)
	if moves.Kind() == 'n' { // unlike the empty answer, which is right for a box that starts on its goal
		return verdictLine{Outcome: checker.MissingAnswer.Outcome(), Optimal: optimal, Message: "there is no answer"}
	}
	var result forgive.Result
	if w.forgives {
		result = forgive.CheckAnswer(w.notation, solved, stringOf(moves))
	} else {
		result.Result = checker.CheckAnswerIn(w.notation, solved, stringOf(moves))
	}
	out := verdictLine{Outcome: result.Outcome, Optimal: optimal, Message: "accepted", Forgiven: result.Flaws.Sentences()}
	if fault := result.Fault; fault == nil {
		out.Found = optimal
	} else if out.Move, out.Message = fault.Move, fault.Sentence(); fault.Played != nil && fault.Move == 0 {
		out.Found = &fault.Played.Cost
	}
	return out
}

func (c *chunk) refuse(number int, id jsontext.Value, cause error) {
	const longest = 400
	c.results = appendLine(c.results, &errorLine{id, number, safetext.Line(safetext.Clip(cause.Error(), longest))})
	c.summary.Unreadable++
}
