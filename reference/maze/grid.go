package maze

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// grid is a maze that is being read row by row.
type grid struct {
	Maze
	upperCaseOnly bool
}

var nowhere = Point{-1, -1}

func newGrid(expectedRows, cols int, upperCaseOnly bool) *grid {
	m := Maze{Cols: cols, Rock: make([]bool, 0, expectedRows*cols), Player: nowhere, Box: nowhere, Target: nowhere}
	return &grid{m, upperCaseOnly}
}

// IsRow reports whether text is made of maze characters alone.
func IsRow(text string) bool {
	return text != "" && strings.Trim(text, "#.SBTsbt") == ""
}

// A table, because a branch between rock and floor is mispredicted at every rock.
var isTerrain = [256]bool{RockMark: true, FloorMark: true}

func (g *grid) addRow(line []byte) error {
	g.Rock = append(g.Rock, make([]bool, len(line))...)
	rock := g.Rock[len(g.Rock)-len(line):][:len(line)]
	for col, mark := range line {
		rock[col] = mark == RockMark
		if !isTerrain[mark] {
			if err := g.place(line, col); err != nil {
				return err
			}
		}
	}
	g.Rows++
	if len(line) != g.Cols {
		return fmt.Errorf("row %d has %s, but the maze is %d wide", g.Rows, count(len(line), "cell", "cells"), g.Cols)
	}
	return nil
}

func (g *grid) place(line []byte, col int) error {
	var piece *Point
	switch line[col] {
	case PlayerMark, 's':
		piece = &g.Player
	case BoxMark, 'b':
		piece = &g.Box
	case TargetMark, 't':
		piece = &g.Target
	default:
		return unknownCharacter(line, col)
	}
	if g.upperCaseOnly && line[col] >= 'a' {
		return fmt.Errorf("lower-case %q in column %d", line[col], col+1)
	}
	if *piece != nowhere {
		return fmt.Errorf("a second %c in column %d; the first is at %v", line[col], col+1, *piece)
	}
	*piece = Point{g.Rows, col}
	return nil
}

func unknownCharacter(line []byte, col int) error {
	char, size := utf8.DecodeRune(line[col:])
	hint := "a row holds only # . S B T"
	switch char {
	case 0:
		hint = "save the file as UTF-8"
	case '…':
		hint = "a word processor has joined three dots"
	}
	return fmt.Errorf("unknown character %q in column %d; %s", line[col:col+size], col+1, hint)
}

func (g *grid) missingPiece() string {
	switch nowhere {
	case g.Player:
		return "S (the player)"
	case g.Box:
		return "B (the box)"
	case g.Target:
		return "T (the target)"
	}
	return ""
}
