package batch

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/boxjudge/reference/maze"
)

const (
	maxIDBytes   = 1 << 20
	maxGridBytes = 7 * maze.MaxSize * maze.MaxSize // room for the largest maze with an escape for every cell
)

// question is a line of input. Its values are parts of the line, since a line may be long.
type question struct {
	id, maze, moves jsontext.Value
}

// parser reads lines token by token, so that it keeps nothing of the keys that it ignores.
type parser struct {
	decoder jsontext.Decoder
	input   bytes.Buffer
}

func (p *parser) start(text []byte) {
	p.input = *bytes.NewBuffer(text)
	// To find a repeated key, the library would keep all keys. We look only for our own three.
	p.decoder.Reset(&p.input, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
}

func (p *parser) question(line []byte) (question, error) {
	// Files that were saved with a byte-order mark and then joined have one on a later line.
	if line = bytes.TrimPrefix(line, []byte("\ufeff")); jsontext.Value(line).Kind() != '{' {
		return question{}, errors.New(`expected one JSON object on each line, such as {"maze": "SB.T", "moves": "EE"}`)
	}
	q, err := p.object(line)
	if err != nil && (bytes.Contains(line, []byte("NaN")) || bytes.Contains(line, []byte("Infinity"))) {
		q, err = p.object(withNulls(line))
	}
	if len(q.id) > maxIDBytes {
		return question{}, fmt.Errorf(`"id" is longer than %d MiB`, maxIDBytes>>20)
	}
	// The library varies its own wording on purpose.
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		err = fmt.Errorf("invalid JSON after byte %d: %w", syntax.ByteOffset, syntax.Err)
	}
	return q, err
}

func (p *parser) object(line []byte) (question, error) {
	// For a fault, the decoder would copy the keys above it many times over. The older library copies nothing.
	if len(line) > longLineBytes && !json.Valid(line) {
		return question{}, fmt.Errorf("invalid JSON: %w", json.Unmarshal(line, new(struct{})))
	}
	var q question
	p.start(line)
	for _, _ = p.decoder.ReadToken(); p.decoder.PeekKind() != '}'; { // the line is known to start with a brace
		key, err := p.decoder.ReadToken()
		if err != nil {
			return question{}, err
		}
		name := key.String()
		value, err := p.decoder.ReadValue()
		if err != nil {
			return question{}, err
		}
		if field := q.field(name); field != nil && *field != nil {
			return question{}, fmt.Errorf("invalid JSON: the key %q stands twice", name)
		} else if field != nil {
			end := int(p.decoder.InputOffset())
			*field = line[end-len(value) : end]
		}
	}
	_, _ = p.decoder.ReadToken() // the brace that was peeked at
	if _, err := p.decoder.ReadToken(); !errors.Is(err, io.EOF) {
		return question{}, errors.New("invalid JSON: text follows the object; put one on each line")
	}
	return q, nil
}

func (q *question) field(name string) *jsontext.Value {
	switch name {
	case "id":
		return &q.id
	case "maze":
		return &q.maze
	case "moves":
		return &q.moves
	}
	return nil
}

// withNulls returns the line with null for the numbers that Python writes and JSON lacks.
func withNulls(line []byte) []byte {
	text, inString := make([]byte, 0, len(line)+bytes.Count(line, []byte("NaN"))), false
	for len(line) > 0 {
		length := 1
		switch {
		case line[0] == '"':
			inString = !inString
		case inString && line[0] == '\\':
			length = min(2, len(line))
		case !inString:
			for _, number := range [...]string{"NaN", "Infinity", "-Infinity"} {
				if bytes.HasPrefix(line, []byte(number)) {
					text, line, length = append(text, "null"...), line[len(number):], 0
				}
			}
		}
		text, line = append(text, line[:length]...), line[length:]
	}
	return text
}

var errNoGrid = errors.New(`"maze" is missing, or is neither a string nor a list of strings`)

// grid takes a string, or a list of rows.
func (p *parser) grid(value jsontext.Value) (string, error) {
	switch kind := value.Kind(); {
	case kind != '"' && kind != '[':
		return "", errNoGrid
	case len(value) > maxGridBytes:
		return "", fmt.Errorf(`"maze" is longer than any maze of %d x %[1]d`, maze.MaxSize)
	case kind == '"':
		return stringOf(value), nil
	}
	text := make([]byte, 0, len(value))
	p.start(value)
	for _, _ = p.decoder.ReadToken(); p.decoder.PeekKind() == '"'; { // the value is well formed
		row, _ := p.decoder.ReadValue()
		text, _ = jsontext.AppendUnquote(text, row)
		text = append(text, '\n')
	}
	if p.decoder.PeekKind() != ']' {
		return "", errNoGrid
	}
	return string(text), nil
}

func stringOf(value jsontext.Value) string {
	if bytes.IndexByte(value, '\\') < 0 {
		return string(value[1 : len(value)-1])
	}
	if !utf8.Valid(value) { // the library would put three bytes for each bad one
		value = bytes.ToValidUTF8(value, []byte("?"))
	}
	unquoted, _ := jsontext.AppendUnquote(make([]byte, 0, len(value)), value) // half of a surrogate pair is replaced
	return string(unquoted)
}
