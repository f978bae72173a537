package cases

import (
	_ "embed"
	"fmt"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference/maze"
)

var (
	//go:embed starter/suite.yaml
	starterSuite string
	//go:embed starter/suite.schema.json
	schema string
	//go:embed starter/workflow.yml
	starterWorkflow string
)

// StarterFile is a file of a new project.
type StarterFile struct{ Path, Content string }

// Starter returns a commented suite, the JSON Schema of suites, and a CI workflow.
func Starter() []StarterFile {
	return []StarterFile{{"suite.yaml", starterSuite}, {"suite.schema.json", schema}, {".github/workflows/boxjudge.yml", starterWorkflow}}
}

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
