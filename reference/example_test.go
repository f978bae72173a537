package reference_test

import (
	"fmt"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

func ExampleSolve() {
	mazes, _ := maze.Parse("example", "S.T\n.B.\n...")
	answer, _ := reference.Solve(mazes[0])
	fmt.Println(answer, "costs", answer.Cost)
	// Output: sEseN costs 2 pushes and 3 walks
}
