package trait

import (
	"math"
	"slices"

	"example.com/boxjudge/reference/maze"
)

// Cell is an index into a maze that has a border of rock.
type Cell int32

// Position is where the box and the player are after a push: four times the
// box's cell, plus the direction of that push.
type Position int32

// Start is the position before the first push. Its cell lies in the border, so no push leads to it.
const Start Position = 0

// PositionAfter returns the position in which a push has brought the box to a cell.
func PositionAfter(push maze.Direction, box Cell) Position { return Position(box)*4 + Position(push) }

// Direction returns that of the push which leads to the position.
func (p Position) Direction() maze.Direction { return maze.Direction(p % 4) }

const noWay = -1

// Graph is the moves that a maze allows under a rule, for searches to follow.
type Graph struct {
	*floorPlan
	rule       Rule
	rockForBox []Cell
	// Work is the steps that searches may still take. Below zero no move is offered, so that they end.
	Work int
}

// floorPlan is what rules share if they keep walks off the same cells.
type floorPlan struct {
	width               Cell
	floor               []bool
	player, box, target Cell
	rockForWalks        []Cell
	walks               [][maze.Directions]int32 // by position, once it is known
	known               []bool
	walk
}

func newFloorPlan(m *maze.Maze, rockForWalks Marks) *floorPlan {
	cells := (m.Rows + 2) * (m.Cols + 2)
	f := &floorPlan{
		width: Cell(m.Cols + 2), floor: make([]bool, cells),
		walk:  walk{steps: slices.Repeat([]int32{noWay}, cells), queue: make([]Cell, 0, cells)},
		walks: make([][maze.Directions]int32, 4*cells), known: make([]bool, 4*cells),
	}
	for i, rock := range m.Rock {
		f.floor[f.Cell(m.At(i))] = !rock
	}
	f.player, f.box, f.target = f.Cell(m.Player), f.Cell(m.Box), f.Cell(m.Target)
	f.rockForWalks = f.marked(rockForWalks)
	return f
}

// Graph returns the maze's moves under a rule, with no limit on the work.
func (p *Profile) Graph(rule Rule) *Graph {
	plan := &p.plans[rule.RockForWalks]
	if *plan == nil {
		*plan = newFloorPlan(p.maze, rule.RockForWalks)
	}
	return &Graph{*plan, rule, (*plan).marked(rule.RockForBox), math.MaxInt}
}

// Cells returns how many cells there are, with the border.
func (f *floorPlan) Cells() int { return len(f.floor) }

// Cell returns the cell at a point of the maze.
func (f *floorPlan) Cell(p maze.Point) Cell { return Cell(p.Row+1)*f.width + Cell(p.Col+1) }

// Point is the inverse of Cell.
func (f *floorPlan) Point(c Cell) maze.Point {
	return maze.Point{Row: int(c/f.width) - 1, Col: int(c%f.width) - 1}
}

func (f *floorPlan) marked(marks Marks) (cells []Cell) {
	for i, c := range [...]Cell{f.player, f.box, f.target} {
		if marks&(1<<i) != 0 {
			cells = append(cells, c)
		}
	}
	return cells
}

func (f *floorPlan) offsets() [maze.Directions]Cell {
	return [...]Cell{-f.width, f.width, -1, 1}
}

// Pieces returns where the box and the player are.
func (f *floorPlan) Pieces(at Position) (box, player Cell) {
	if at == Start {
		return f.box, f.player
	}
	return Cell(at / 4), Cell(at/4) - f.offsets()[at%4]
}

func (f *floorPlan) boxAt(at Position) Cell {
	box, _ := f.Pieces(at)
	return box
}

// Push is one push, with the shortest walk that leads to it.
type Push struct {
	To Position
	maze.Cost
	stance Cell // where the player stands to make it
}

// Pushes appends the pushes that can follow a position.
func (g *Graph) Pushes(from Position, pushes []Push) []Push {
	if g.Work -= int(maze.Directions); g.Work < 0 {
		return pushes
	}
	if !g.known[from] {
		g.known[from], g.walks[from] = true, g.walksToPush(g.Pieces(from))
		g.Work -= g.expanded
	}
	box := g.boxAt(from)
	for d, offset := range g.offsets() {
		walks, way := g.walks[from][d], maze.Direction(d)
		goesBack := from != Start && way == from.Direction().Opposite()
		if walks != noWay && g.takesBox(box+offset) && (!goesBack || !g.rule.NeverBack) {
			pushes = append(pushes, Push{PositionAfter(way, box+offset), maze.Cost{Pushes: 1, Walks: int(walks)}, box - offset})
		}
	}
	return pushes
}

// Move makes one walk or one push. It knows nothing of the push before, so it ignores [Rule.NeverBack].
func (g *Graph) Move(box, player Cell, d maze.Direction) (newBox, newPlayer Cell, allowed bool) {
	if g.Work--; g.Work < 0 {
		return box, player, false
	}
	offset := g.offsets()[d]
	if player += offset; player == box {
		return box + offset, player, g.takesBox(box + offset)
	}
	return box, player, g.takesWalk(player)
}

func (f *floorPlan) takesWalk(c Cell) bool { return f.floor[c] && !slices.Contains(f.rockForWalks, c) }

func (f *floorPlan) walksToPush(box, player Cell) (walks [maze.Directions]int32) {
	f.beginWalk(player)
	for d, offset := range f.offsets() {
		if walks[d] = noWay; f.floor[box+offset] && f.floor[box-offset] {
			walks[d] = f.walkTo(box-offset, box)
		}
	}
	return walks
}
