package generate

import (
	"math/rand/v2"

	"example.com/boxjudge/reference/maze"
)

// Dice is a source of random choices that never change for a seed. It takes
// only raw PCG output from the standard library, whose derived methods carry no
// such promise.
type Dice struct{ source *rand.PCG }

// NewDice returns the dice for a seed.
func NewDice(seed uint64) Dice { return Dice{rand.NewPCG(seed, 1997)} }

// Seed returns a seed for other dice.
func (d Dice) Seed() uint64 { return d.source.Uint64() }

// Below returns a number from 0 to n-1.
func (d Dice) Below(n int) int { return int(d.source.Uint64() % uint64(n)) }

// Shuffle puts mazes in a random order.
func (d Dice) Shuffle(mazes []*maze.Maze) {
	for i := len(mazes) - 1; i > 0; i-- {
		j := d.Below(i + 1)
		mazes[i], mazes[j] = mazes[j], mazes[i]
	}
}

// Orientation returns one of the eight.
func (d Dice) Orientation() maze.Orientation {
	return maze.Orientation(d.Below(int(maze.Orientations)))
}

func (d Dice) between(low, high int) int { return low + d.Below(high-low+1) }

func (d Dice) chance(percent int) bool { return d.Below(100) < percent }

func (d Dice) direction() maze.Direction { return maze.Direction(d.Below(int(maze.Directions))) }

func (d Dice) cell(m *maze.Maze) maze.Point { return m.At(d.Below(len(m.Rock))) }
