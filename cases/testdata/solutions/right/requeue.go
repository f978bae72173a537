// Right: first in, first out, with a state queued again at each improvement, in a queue that grows.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

type state struct{ box, man int }

type entry struct {
	state
	pushes, walks int
	move          byte
	before        *entry
}

func (e *entry) beats(other *entry) bool {
	return other == nil || e.pushes < other.pushes || e.pushes == other.pushes && e.walks < other.walks
}

func solve(grid string, width int) (moves string) {
	var goal *entry
	best := make([]*entry, len(grid)*len(grid))
	for queue := []*entry{{state: state{strings.Index(grid, "B"), strings.Index(grid, "S")}}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if grid[from.box] == 'T' && from.beats(goal) {
			goal = from
		}
		for d, step := range [...]int{-1, width, 1, -width} {
			to := entry{state{from.box, from.man + step}, from.pushes, from.walks + 1, "wsen"[d], from}
			if to.man == from.box {
				to = entry{state{from.box + step, from.box}, from.pushes + 1, from.walks, "WSEN"[d], from}
			}
			if grid[to.man] != '#' && grid[to.box] != '#' && to.beats(best[to.box*len(grid)+to.man]) {
				kept := to
				best[to.box*len(grid)+to.man], queue = &kept, append(queue, &kept)
			}
		}
	}
	if goal == nil {
		return "Impossible."
	}
	for ; goal.before != nil; goal = goal.before {
		moves = string(goal.move) + moves
	}
	return moves
}

func main() {
	in := bufio.NewReader(os.Stdin)
	for k := 1; ; k++ {
		var rows, cols int
		if _, err := fmt.Fscan(in, &rows, &cols); err != nil || rows == 0 {
			return
		}
		grid := strings.Repeat("#", cols+2)
		for ; rows > 0; rows-- {
			var row string
			_, _ = fmt.Fscan(in, &row)
			grid += "#" + row + "#"
		}
		fmt.Printf("Maze #%d\n%s\n\n", k, solve(grid+strings.Repeat("#", cols+2), cols+2))
	}
}
