package main

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference/maze"
)

func BenchmarkBatchAgainstSolve(b *testing.B) {
	l := newLab(b, "sed")
	for _, size := range []int{5, 10, 20} {
		l.run(l.judge(fmt.Sprintf("gen --count 20000 --rows %d --cols %[1]d --seed 1 >mazes%[1]d", size))...)
		mazes, right, wrong := fmt.Sprint("mazes", size), fmt.Sprint("right", size), fmt.Sprint("wrong", size)
		l.run(l.boxjudge, "solve", mazes, "--json", ">"+right)
		l.run("sed", `s/"moves":"/&n/`, right, ">"+wrong)
		costs := l.least(7, l.judge("solve "+mazes+" >out"), l.judge("check --batch "+right+" >out"), l.judge("check --batch "+wrong+" >out"))
		b.ReportMetric(costs[1].cpu/costs[0].cpu, right+"/solve")
		b.ReportMetric(costs[2].cpu/costs[0].cpu, wrong+"/solve")
	}
	l.run("sh", "-c", "for i in $(seq 20); do cat right20; done", ">long")
	b.ReportMetric(l.run(l.judge("check --batch right20 >out")...).mib, "20k-lines-MiB")
	b.ReportMetric(l.run(l.judge("check --batch long >out")...).mib, "400k-lines-MiB")
}

func BenchmarkHallBehindDoors(b *testing.B) {
	l := newLab(b)
	solve := func(times int, m *maze.Maze) float64 {
		l.write("hall", string(maze.Format(m)))
		return l.least(times, l.judge("solve hall"))[0].cpu
	}
	for _, size := range []int{300, 400} {
		m := ringsInHall(b, size, 0)
		shut := solve(3, m)
		dig(m, maze.Point{Row: size / 2, Col: size}, maze.West)
		b.ReportMetric(solve(3, m)/shut, fmt.Sprint("door/shut-", size))
	}
	const size = 400
	m := ringsInHall(b, size, 10)
	dig(m, maze.Point{Row: size / 2, Col: size}, maze.West)
	dig(m, maze.Point{Row: size, Col: size / 2}, maze.North)
	b.ReportMetric(solve(1, m), "two-doors-and-rocks-s")
}

// ringsInHall walls off a maze of rings in the corner of the largest hall.
func ringsInHall(b *testing.B, size, rockPercent int) *maze.Maze {
	b.Helper()
	all, err := generate.Spec{Family: generate.Rings, Rows: size, Cols: size, Count: 1, Seed: 1}.Mazes()
	if err != nil {
		b.Fatal(err)
	}
	m, dice := maze.New(maze.MaxSize, maze.MaxSize), rand.New(rand.NewPCG(1, 1))
	for rings := range all {
		m.Player, m.Box, m.Target = rings.Player, rings.Box, rings.Target
		for i := range m.Rock {
			if p := m.At(i); max(p.Row, p.Col) <= size {
				m.Rock[i] = !rings.IsFloor(p)
			} else {
				m.Rock[i] = dice.IntN(100) < rockPercent
			}
		}
	}
	return m
}

// dig makes a door, from just outside a wall to the nearest floor inside it.
func dig(m *maze.Maze, wall maze.Point, inward maze.Direction) {
	m.Rock[m.Index(wall.Step(inward.Opposite()))] = false
	for at := wall; !m.IsFloor(at); at = at.Step(inward) {
		m.Rock[m.Index(at)] = false
	}
}
