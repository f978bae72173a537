package explain

import (
	"fmt"
	"strings"

	"example.com/boxjudge/reference/maze"
)

// directionUnused confirms that one letter is in none of the program's answers, and that it fails
// corridors which run that way. It must solve them in each direction whose letters it does print.
func (l *lab) directionUnused() conclusion {
	var printed string
	for _, a := range l.together(l.usable(probes().basics)) {
		if a.hasMoves() {
			printed += a.text
		}
	}
	var controls, suspects []*maze.Maze
	var unused string
	for d := range maze.Directions {
		switch {
		case strings.IndexByte(printed, d.Push()) < 0:
			suspects, unused = corridors(d), fmt.Sprint("pushes ", d)
		case strings.IndexByte(printed, d.Walk()) < 0:
			suspects, unused = corridors(d), fmt.Sprint("walks ", d)
		default:
			controls = append(controls, corridors(d)...)
		}
	}
	if suspects == nil || !l.handles(l.usable(controls)) || len(l.failures(l.usable(suspects), 2, answer.isUnsound)) < 2 {
		return conclusion{}
	}
	return conclusion{evidence: "It never " + unused + ". It fails corridors that run that way, and solves them once they are turned.", spoils: everyMaze}
}

// corridors returns two mazes that need walks and pushes in one direction, and nothing else.
func corridors(d maze.Direction) []*maze.Maze {
	turn := []maze.Orientation{maze.Transpose | maze.MirrorCols, maze.Transpose, maze.MirrorCols, 0}[d]
	return mapped(inRock(".S.BT. .S..B.T."), func(m *maze.Maze) *maze.Maze { return m.Orient(turn) })
}
