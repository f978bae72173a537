package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/checker/forgive"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// checkMoves judges the answers that --moves gives, all to one maze of the input.
func checkMoves(c *cli.Context, input *mazeFile, show func(forgive.Result) error) error {
	chosen, err := chooseMaze(c, input)
	if err != nil {
		return err
	}
	judgeLine := func(answer string, line int) error {
		var result forgive.Result
		if c.Bool("forgive") {
			result = forgive.CheckAnswer(input.notation, chosen.solved, answer)
		} else {
			result.Result = checker.CheckAnswerIn(input.notation, chosen.solved, answer)
		}
		if result.Line = line; result.Fault != nil {
			result.Fault.Number = chosen.number
		}
		for i := range result.Kept {
			result.Kept[i].Number = chosen.number
		}
		return show(result)
	}
	for _, value := range repeatedValues(c, "moves") {
		if value == "-" {
			err = chosen.readAnswers(judgeLine)
		} else {
			err = judgeLine(value, 0)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// chosenMaze is one maze of an input.
type chosenMaze struct {
	solved     reference.Solved
	number, of int
}

func chooseMaze(c *cli.Context, input *mazeFile) (chosen chosenMaze, err error) {
	if chosen.number = 1; c.IsSet("maze") {
		chosen.number = c.Int("maze")
	}
	var refusal error
	for m, err := range input.mazes {
		if err != nil && !maze.IsRefusal(err) {
			return chosen, errors.Join(refusal, err)
		}
		if chosen.of++; chosen.of == chosen.number {
			chosen.solved.Maze, refusal = m, err
		}
	}
	if chosen.number < 1 || chosen.number > chosen.of || chosen.of > 1 && !c.IsSet("maze") {
		return chosen, fmt.Errorf("the input has %s; pick one with --maze, from 1 to %d", safetext.Count(chosen.of, input.notation.Say("maze")), chosen.of)
	}
	if refusal != nil {
		return chosen, refusal
	}
	chosen.solved.Optimum, err = new(reference.Solver).Optimum(chosen.solved.Maze)
	return chosen, err
}

// readAnswers passes on every line of standard input up to the last answer, blank ones too.
// Input that opens with a header is what `solve --alternatives` prints, and
// of that only the lines under the chosen maze's header are answers to it.
func (m chosenMaze) readAnswers(judgeLine func(answer string, line int) error) error {
	const longestLine, mostSkipped = 16 << 20, 1 << 24
	lines := bufio.NewScanner(maze.Decode(os.Stdin))
	lines.Buffer(nil, longestLine)
	lines.Split(maze.SplitLines)
	line, done, lastAnswer := 0, 0, 0 // done is the last line that needs no further result
	under := 0                        // the number in the latest header
	for lines.Scan() && lines.Err() == nil {
		if line++; line-lastAnswer > mostSkipped {
			return fmt.Errorf("standard input has more than %d lines in a row that are no answers to maze %d", mostSkipped, m.number)
		}
		text := strings.TrimSpace(lines.Text())
		if header := m.headerNumber(text); header > under && (under > 0 || lastAnswer == 0) {
			under, done = header, line
		} else if text != "" && (under == 0 || under == m.number) {
			for done++; done < line; done++ {
				if err := judgeLine("", done); err != nil {
					return err
				}
			}
			if err := judgeLine(text, line); err != nil {
				return err
			}
			lastAnswer = line
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading answers, of at most %d MiB each: %w", longestLine>>20, err)
	}
	if lastAnswer == 0 {
		return fmt.Errorf("standard input holds no answer to maze %d", m.number)
	}
	return nil
}

// headerNumber returns k for the header "Maze #k" of one of the input's mazes, and otherwise zero.
func (m chosenMaze) headerNumber(line string) int {
	digits, isHeader := strings.CutPrefix(line, "Maze #")
	if number, err := strconv.Atoi(digits); isHeader && err == nil && number <= m.of {
		return number
	}
	return 0
}
