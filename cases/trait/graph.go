package trait

import (
	"slices"

	"example.com/boxjudge/reference/maze"
)

// cell is an index into a maze that has a border of rock.
type cell int32

// position is where the box and the player are after a push: four times the
// box's cell, plus the direction of that push.
type position int32

// start is the position before the first push. Its cell lies in the border, so no push leads to it.
const start position = 0

const noWay = -1

// graph is the positions of a maze, with the pushes that lead from one to another.
type graph struct {
	width               cell
	floor               []bool
	player, box, target cell
	rockForWalks        []cell
	walks               [][maze.Directions]int32 // by position, once it is known
	known               []bool
	walk
}

func newGraph(m *maze.Maze, rockForWalks Marks) *graph {
	cells := (m.Rows + 2) * (m.Cols + 2)
	g := &graph{
		width: cell(m.Cols + 2), floor: make([]bool, cells),
		walk:  walk{steps: slices.Repeat([]int32{noWay}, cells), queue: make([]cell, 0, cells)},
		walks: make([][maze.Directions]int32, 4*cells), known: make([]bool, 4*cells),
	}
	place := func(p maze.Point) cell { return cell(p.Row+1)*g.width + cell(p.Col+1) }
	for i, rock := range m.Rock {
		g.floor[place(m.At(i))] = !rock
	}
	g.player, g.box, g.target = place(m.Player), place(m.Box), place(m.Target)
	g.rockForWalks = g.marked(rockForWalks)
	return g
}

func (g *graph) marked(marks Marks) (cells []cell) {
	for i, c := range [...]cell{g.player, g.box, g.target} {
		if marks&(1<<i) != 0 {
			cells = append(cells, c)
		}
	}
	return cells
}

func (g *graph) offsets() [maze.Directions]cell { return [...]cell{-g.width, g.width, -1, 1} }

func (g *graph) pieces(at position) (box, player cell) {
	if at == start {
		return g.box, g.player
	}
	return cell(at / 4), cell(at/4) - g.offsets()[at%4]
}

func (g *graph) boxAt(at position) cell {
	box, _ := g.pieces(at)
	return box
}

// push is one push, with the shortest walk that leads to it.
type push struct {
	to     position
	stance cell // where the player stands to make it
	walks  int
}

func (p push) cost() maze.Cost { return maze.Cost{Pushes: 1, Walks: p.walks} }

func (p push) goesBack(from position) bool { return from != start && p.to%4 == from%4^1 }

// pushes appends the pushes that can follow a position.
func (g *graph) pushes(from position, pushes []push) []push {
	if !g.known[from] {
		g.known[from], g.walks[from] = true, g.walksToPush(g.pieces(from))
	}
	box := g.boxAt(from)
	for d, offset := range g.offsets() {
		if walks := g.walks[from][d]; walks != noWay {
			pushes = append(pushes, push{position(box+offset)*4 + position(d), box - offset, int(walks)})
		}
	}
	return pushes
}

func (g *graph) walksToPush(box, player cell) (walks [maze.Directions]int32) {
	g.beginWalk(player)
	for d, offset := range g.offsets() {
		if walks[d] = noWay; g.floor[box+offset] && g.floor[box-offset] {
			walks[d] = g.walkTo(box-offset, box)
		}
	}
	return walks
}
