package batch

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

// question is a line of input. Unlike encoding/json, the library tells "id" from
// "ID", and refuses a key that stands twice.
type question struct {
	ID    jsontext.Value `json:"id"`
	Maze  jsontext.Value `json:"maze"`
	Moves jsontext.Value `json:"moves"`
}

// verdictLine is the result of a line that could be read.
type verdictLine struct {
	ID jsontext.Value `json:"id,omitzero"`
	checker.Outcome
	Move    int        `json:"move,omitzero"`
	Found   *maze.Cost `json:"found,omitzero"`
	Optimal *maze.Cost `json:"optimal"`
	Message string     `json:"message"`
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
	_ = json.MarshalWrite(buffer, line, jsontext.AllowInvalidUTF8(true)) // its only raw part, the id, was read as JSON
	return append(buffer.Bytes(), '\n')
}

func (c *chunk) judge(n notation.Notation, solver *reference.Solver, number int, line []byte) {
	var q question
	m, answer, err := q.parse(n, line)
	var optimum reference.Optimum
	if err == nil {
		optimum, err = solver.Optimum(m)
	}
	if err != nil {
		c.refuse(number, q.ID, err)
		return
	}
	result := checker.CheckAnswerIn(n, reference.Solved{Maze: m, Optimum: optimum}, answer)
	out := verdictLine{ID: q.ID, Outcome: result.Outcome, Optimal: costOf(optimum), Message: "accepted"}
	if fault := result.Fault; fault == nil {
		out.Found = out.Optimal
	} else if out.Move, out.Message = fault.Move, fault.Sentence(); fault.Played != nil && fault.Move == 0 {
		out.Found = &fault.Played.Cost
	}
	c.results = appendLine(c.results, &out)
	c.summary.count(result.Verdict)
}

func (c *chunk) refuse(number int, id jsontext.Value, cause error) {
	const longest = 400
	c.results = appendLine(c.results, &errorLine{id, number, safetext.Line(safetext.Clip(cause.Error(), longest))})
	c.summary.Unreadable++
}

func (q *question) parse(n notation.Notation, line []byte) (m *maze.Maze, answer string, err error) {
	// Files that were saved with a byte-order mark and then joined have one on a later line.
	if line = bytes.TrimPrefix(line, []byte("\ufeff")); jsontext.Value(line).Kind() != '{' {
		return nil, "", errors.New(`expected one JSON object on each line, such as {"maze": "SB.T", "moves": "EE"}`)
	}
	if err := json.Unmarshal(line, q, jsontext.AllowInvalidUTF8(true)); err != nil {
		q.ID = nil
		return nil, "", syntaxError(err)
	}
	answer, isString := stringOf(q.Moves)
	if !isString {
		return nil, "", errors.New(`"moves" is missing, or is not a string`)
	}
	grid, isGrid := gridOf(q.Maze)
	if !isGrid {
		return nil, "", errors.New(`"maze" is missing, or is neither a string nor a list of strings`)
	}
	m, err = n.ParseOne(grid)
	return m, answer, err
}

// gridOf takes a string, or a list of rows.
func gridOf(value jsontext.Value) (grid string, isGrid bool) {
	var rows []jsontext.Value
	if value.Kind() != '[' || json.Unmarshal(value, &rows, jsontext.AllowInvalidUTF8(true)) != nil {
		return stringOf(value)
	}
	var text strings.Builder
	for _, row := range rows {
		marks, isString := stringOf(row)
		if !isString {
			return "", false
		}
		text.WriteString(marks)
		text.WriteByte('\n')
	}
	return text.String(), true
}

func stringOf(value jsontext.Value) (text string, isString bool) {
	// The value is well formed, so an error is about invalid UTF-8, which has been replaced.
	unquoted, _ := jsontext.AppendUnquote(make([]byte, 0, 512), value) // room for a contest maze, on the stack
	return string(unquoted), value.Kind() == '"'
}

// syntaxError words the cause itself, because the library varies its wording on purpose.
func syntaxError(err error) error {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fmt.Errorf("invalid JSON after byte %d: %w", syntax.ByteOffset, syntax.Err)
	}
	return err
}
