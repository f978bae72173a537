package cases

import (
	"fmt"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference/maze"
)

// Extreme returns the maze of the standard suite that was searched for with a goal.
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
