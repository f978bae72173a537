package mistake

import (
	_ "embed" // for the probes
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// probeText holds small mazes on which any two models differ, unless they always answer alike.
// Those that catch the most programs come first. To search again:
//
//	go test ./cases/mistake -run NONE -bench SearchForProbes -benchtime 1x -search 3000 -timeout 0
//
//go:embed probes.in
var probeText string

func probes() []*maze.Maze {
	mazes, _ := maze.Parse("probes", probeText) // a test reads them
	return mazes
}

// predictions keeps what the models answer on the probes, since a class asks the same of them again and again.
// Most are never asked for: a model is dropped at its first wrong prediction.
type predictions struct {
	models  []model
	probes  []*maze.Maze
	answers []atomic.Pointer[reference.Optimum] // by probe, and then by model
}

var sharedPredictions = sync.OnceValue(func() *predictions {
	models, mazes := nameable(), probes()
	return &predictions{models, mazes, make([]atomic.Pointer[reference.Optimum], len(mazes)*len(models))}
})

// keep returns those of the models that give an answer to a probe.
func (all *predictions) keep(models []int, probe int, answer reference.Optimum) []int {
	p := newPuzzle(all.probes[probe])
	return slices.DeleteFunc(models, func(model int) bool {
		known := &all.answers[probe*len(all.models)+model]
		if known.Load() == nil {
			known.Store(new(all.models[model].answer(p)))
		}
		return *known.Load() != answer
	})
}

// Match is a mistake whose model gives exactly a program's costs.
type Match struct {
	Name     Name
	Evidence string  // in whole sentences, for the program's author
	models   []model // those of the name that fit, such as some of the orders of directions
}

// Identify names the mistake of a program, or returns nil if it fits no model or several.
// It calls run with at most three light inputs, which run must not change. Run returns the cost
// of the program's answer to each maze, or nil if any answer is missing or not legal.
func Identify(run func(input []*maze.Maze) []reference.Optimum) *Match {
	all, probe, failed := sharedPredictions(), 0, 0
	fitting := make([]int, len(all.models))
	for i := range fitting {
		fitting[i] = i
	}
	for input := range slices.Chunk(all.probes, generate.LightMazes) {
		answers := run(input)
		if len(answers) != len(input) {
			return nil
		}
		for i, answer := range answers {
			if fitting, probe = all.keep(fitting, probe, answer), probe+1; len(fitting) == 0 {
				return nil
			}
			if answer != trait.Of(input[i]).Optimum() {
				failed++
			}
		}
	}
	match := all.simplest(fitting)
	if match != nil {
		match.Evidence = fmt.Sprintf("%s A search with just this mistake gives the same pushes and walks on all of %d small mazes, of which both get %d wrong.",
			match.Name.Fault(), len(all.probes), failed)
	}
	return match
}

// simplest returns the name with the fewest parts, unless there are several.
func (all *predictions) simplest(fitting []int) *Match {
	parts := func(model int) int { return len(all.models[model].name.Parts()) }
	first := slices.MinFunc(fitting, func(a, b int) int { return parts(a) - parts(b) })
	match := &Match{Name: all.models[first].name}
	for _, i := range fitting {
		if all.models[i].name == match.Name {
			match.models = append(match.models, all.models[i])
		} else if parts(i) == parts(first) {
			return nil
		}
	}
	return match
}
