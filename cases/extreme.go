package cases

import (
	"fmt"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference/maze"
)

// Extreme returns the standard suite's record for a goal, such as the maze with the longest answer.
func Extreme(goal generate.Goal) (*maze.Maze, error) {
	if err := goal.Check(); err != nil {
		return nil, err
	}
	text, err := builtInFiles.ReadFile(fmt.Sprintf("%s/%s.in", StandardName, goal))
	if err != nil {
		return nil, err
	}
	mazes, err := maze.Parse(string(goal), string(text))
	if err != nil {
		return nil, err
	}
	return mazes[0], nil
}
