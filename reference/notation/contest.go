package notation

import (
	"bytes"
	"fmt"
	"io"
	"iter"

	"example.com/boxjudge/reference/maze"
)

var contestRules = rules{
	walks: "nswe", pushes: "NSWE",
	marks: marks{maze.RockMark, maze.FloorMark, maze.PlayerMark, maze.BoxMark, maze.TargetMark, maze.PlayerMark, maze.BoxMark},

	read:       readMazes,
	parseOne:   maze.ParseOne,
	recognise:  startsWithMaze,
	appendHead: appendSize,
	endOfFile:  maze.EndOfInput,
}

func readMazes(name string, r io.Reader) iter.Seq2[*maze.Maze, error] {
	return maze.NewReader(name, r).All()
}

func startsWithMaze(start []byte) bool {
	for _, err := range readMazes("", bytes.NewReader(start)) {
		return err == nil
	}
	return false
}

func appendSize(text []byte, _ int, m *maze.Maze) []byte {
	return fmt.Appendf(text, "%d %d\n", m.Rows, m.Cols)
}
