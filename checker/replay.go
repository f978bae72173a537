package checker

import "example.com/boxjudge/reference/maze"

// move is what a letter means.
type move struct {
	valid, push bool
	direction   maze.Direction
	down, right int8
}

const moveLetters = "nsweNSWE"

var movesByLetter = [256]move{
	'n': {true, false, maze.North, -1, 0}, 'N': {true, true, maze.North, -1, 0},
	's': {true, false, maze.South, 1, 0}, 'S': {true, true, maze.South, 1, 0},
	'w': {true, false, maze.West, 0, -1}, 'W': {true, true, maze.West, 0, -1},
	'e': {true, false, maze.East, 0, 1}, 'E': {true, true, maze.East, 0, 1},
}

func (m move) from(p maze.Point) maze.Point {
	return maze.Point{Row: p.Row + int(m.down), Col: p.Col + int(m.right)}
}

// replay plays moves as they arrive, and stands still from the first illegal one.
type replay struct {
	maze        *maze.Maze
	player, box maze.Point
	cost        maze.Cost // of the legal moves
	broken      Reason    // the rule that the illegal move breaks
	illegal     byte
}

func newReplay(m *maze.Maze) replay { return replay{maze: m, player: m.Player, box: m.Box} }

// play returns how many of the letters, from the first, are moves.
func (r *replay) play(letters []byte) int {
	for i, letter := range letters {
		m := movesByLetter[letter]
		if !m.valid {
			return i
		}
		if r.broken == "" {
			r.broken, r.illegal = r.step(m), letter
		}
	}
	return len(letters)
}

func (r *replay) step(m move) Reason {
	next := m.from(r.player)
	switch {
	case !r.maze.IsFloor(next):
		return HitsWall
	case !m.push && next == r.box:
		return WalksIntoBox
	case !m.push:
		r.cost.Walks++
	case next != r.box:
		return PushesNothing
	case !r.maze.IsFloor(m.from(r.box)):
		return BoxBlocked
	default:
		r.box = m.from(r.box)
		r.cost.Pushes++
	}
	r.player = next
	return ""
}
