package maze

import (
	"cmp"
	"strconv"
)

// Direction is a way to move. The order of the constants is the canonical order.
type Direction uint8

// The four directions.
const (
	North Direction = iota
	South
	West
	East
)

// Directions is how many directions there are, for use with range.
const Directions Direction = 4

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return d ^ 1 }

// Walk returns the letter of a step that leaves the box alone.
func (d Direction) Walk() byte { return "nswe"[d&3] }

// Push returns the letter of a step that moves the box.
func (d Direction) Push() byte { return "NSWE"[d&3] }

func (d Direction) String() string {
	return [...]string{"north", "south", "west", "east"}[d]
}

// Moves is a string of the letters nswe and NSWE.
type Moves string

// Cost counts the pushes and the walks.
func (m Moves) Cost() (cost Cost) {
	for _, letter := range []byte(m) {
		if letter < 'a' {
			cost.Pushes++
		} else {
			cost.Walks++
		}
	}
	return cost
}

// Impossible is the word printed for a maze that has no answer.
const Impossible = "Impossible."

// Cost is the price of an answer. Pushes count first; walks break ties.
type Cost struct {
	Pushes int `json:"pushes"`
	Walks  int `json:"walks"`
}

// Compare is negative where c is cheaper than other, and positive where it is dearer.
func (c Cost) Compare(other Cost) int {
	return cmp.Or(cmp.Compare(c.Pushes, other.Pushes), cmp.Compare(c.Walks, other.Walks))
}

// Plus returns the sum of two costs.
func (c Cost) Plus(other Cost) Cost {
	return Cost{c.Pushes + other.Pushes, c.Walks + other.Walks}
}

// Length returns the number of moves.
func (c Cost) Length() int { return c.Pushes + c.Walks }

func (c Cost) String() string {
	return count(c.Pushes, "push", "pushes") + " and " + count(c.Walks, "walk", "walks")
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
