// Right, and as slow as a plain program gets: first in, first out, with strings for the keys of a
// map, the moves in each entry, and outdated entries expanded too.
package main

import (
	"fmt"
	"strings"
)

type entry struct {
	boxRow, boxCol, row, col, pushes, walks int
	moves                                   string
}

func (e entry) beats(other entry) bool {
	return e.pushes < other.pushes || e.pushes == other.pushes && e.walks < other.walks
}

func solve(grid []string, cols int) string {
	isFloor := func(r, c int) bool { return r >= 0 && r < len(grid) && c >= 0 && c < cols && grid[r][c] != '#' }
	box, man := strings.Index(strings.Join(grid, ""), "B"), strings.Index(strings.Join(grid, ""), "S")
	best, answer := map[string]entry{}, entry{pushes: 1 << 30, moves: "Impossible."}
	for queue := []entry{{box / cols, box % cols, man / cols, man % cols, 0, 0, ""}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if grid[from.boxRow][from.boxCol] == 'T' && from.beats(answer) {
			answer = from
		}
		for d, step := range [][]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			r, c := from.row+step[0], from.col+step[1]
			to := entry{from.boxRow, from.boxCol, r, c, from.pushes, from.walks + 1, from.moves + "nswe"[d:d+1]}
			if r == from.boxRow && c == from.boxCol {
				to = entry{r + step[0], c + step[1], r, c, from.pushes + 1, from.walks, from.moves + "NSWE"[d:d+1]}
			}
			if !isFloor(r, c) || !isFloor(to.boxRow, to.boxCol) {
				continue
			}
			key := fmt.Sprintf("%d,%d,%d,%d", to.boxRow, to.boxCol, r, c)
			if known, seen := best[key]; !seen || to.beats(known) {
				best[key], queue = to, append(queue, to)
			}
		}
	}
	return answer.moves
}

func main() {
	for k := 1; ; k++ {
		var rows, cols int
		if _, err := fmt.Scan(&rows, &cols); err != nil || rows == 0 {
			return
		}
		grid := make([]string, rows)
		for r := range grid {
			_, _ = fmt.Scan(&grid[r])
		}
		fmt.Printf("Maze #%d\n%s\n\n", k, solve(grid, cols))
	}
}
