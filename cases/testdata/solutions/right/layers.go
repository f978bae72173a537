// Right: for each number of pushes, a search by walks that takes in each new start at its own cost.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

type node struct {
	box, man, walks int
	move            byte
	before          *node
}

func (n *node) moves() string {
	if n.before == nil {
		return ""
	}
	return n.before.moves() + string(n.move)
}

func solve(grid string, width int) string {
	settled := make([]bool, len(grid)*len(grid))
	starts := []*node{{box: strings.Index(grid, "B"), man: strings.Index(grid, "S")}}
	for len(starts) > 0 {
		var walking, pushed []*node // like starts, in order of walks
		for len(starts)+len(walking) > 0 {
			var n *node
			if len(walking) == 0 || len(starts) > 0 && starts[0].walks <= walking[0].walks {
				n, starts = starts[0], starts[1:]
			} else {
				n, walking = walking[0], walking[1:]
			}
			if grid[n.box] == 'T' {
				return n.moves()
			}
			if settled[n.box*len(grid)+n.man] {
				continue
			}
			settled[n.box*len(grid)+n.man] = true
			for d, step := range [...]int{width, 1, -width, -1} {
				if to := n.man + step; to != n.box && grid[to] != '#' {
					walking = append(walking, &node{n.box, to, n.walks + 1, "senw"[d], n})
				} else if to == n.box && grid[to+step] != '#' {
					pushed = append(pushed, &node{to + step, to, n.walks, "SENW"[d], n})
				}
			}
		}
		starts = pushed
	}
	return "Impossible."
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
