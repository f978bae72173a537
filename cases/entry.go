package cases

import (
	"math"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// entry is one item of a `cases` list. It makes one case or several.
type entry struct {
	node                 *yaml.Node
	name                 string
	maze, file, generate *yaml.Node
	limits               Limits
	orient               orientMode
	variants             int
	light                bool
	expect               *Expectation
	candidates           []Candidate
}

func (e *entry) hasChecks() bool { return e.expect != nil || len(e.candidates) > 0 }

// isSeeded reports whether the run's seed changes the entry's mazes.
func (e *entry) isSeeded() bool {
	return e.generate != nil && !e.hasChecks() || e.orient != "" || e.variants > 0
}

// makeCases makes the cases of a group. Their names may repeat.
func (l *loader) makeCases(plan *groupPlan) (cases []Case) {
	l.group = &plan.Group
	for _, item := range plan.entries {
		if l.err != nil {
			return nil
		}
		l.source = item.source
		e := l.entry(item.node, l.suite.LimitsOf(&plan.Group))
		if l.dry {
			l.hidesSeeded = l.hidesSeeded || plan.Hidden && e.isSeeded()
			l.rehearse(e)
			continue
		}
		l.suite.HidesFixedMazes = l.suite.HidesFixedMazes || plan.Hidden && !l.isBuiltIn() && (e.generate == nil || e.hasChecks())
		for _, d := range l.drafts(e, item.number) {
			for _, part := range l.arrange(e, d) {
				c := l.solve(e, part)
				c.MostMazes = e.mostMazes(d)
				cases = append(cases, c)
			}
		}
	}
	return cases
}

func (l *loader) checkCaseCount(node *yaml.Node, count int) {
	if count > maxCases {
		l.failf(node, "the suite has more than %d cases", maxCases)
	}
}

// rehearse is the dry run of an entry. It finds the faults that show without generating or solving a maze.
func (l *loader) rehearse(e *entry) {
	switch {
	case l.err != nil:
	case e.maze != nil:
		l.inlineMazes(e.maze)
	case e.file != nil:
		l.glob(e.file)
	default:
		if spec := l.spec(e); e.orient == orientAll {
			l.count(e.node, spec.Count*int(maze.Orientations-1), spec.Rows*spec.Cols)
		}
	}
}

func (l *loader) entry(node *yaml.Node, groupLimits Limits) *entry {
	e, sources := &entry{node: node, limits: groupLimits}, 0
	l.mapping(node, "a case", fields{
		"name":       func(n *yaml.Node) { e.name = l.name(n) },
		"maze":       func(n *yaml.Node) { e.maze, sources = n, sources+1 },
		"file":       func(n *yaml.Node) { e.file, sources = n, sources+1 },
		"generate":   func(n *yaml.Node) { e.generate, sources = n, sources+1 },
		"orient":     func(n *yaml.Node) { e.orient = choose(&l.decoder, n, "orient", []orientMode{orientAll, orientRandom}) },
		"variants":   func(n *yaml.Node) { e.variants = l.integer(n, 0, maxVariants) },
		"light":      func(n *yaml.Node) { e.light = l.boolean(n) },
		"limits":     func(n *yaml.Node) { l.limits(n, &e.limits) },
		"expect":     func(n *yaml.Node) { e.expect = &Expectation{l.place(n), l.optimum(n)} },
		"candidates": func(n *yaml.Node) { e.candidates = l.candidates(n) },
	})
	if sources != 1 {
		l.failf(node, "a case needs exactly one of `maze`, `file` and `generate`")
	}
	if e.orient != "" && len(e.candidates) > 0 {
		l.failf(node, "`orient` would turn the maze away from its `candidates`")
	}
	if e.variants > 0 && e.hasChecks() {
		l.failf(node, "`expect` and `candidates` hold for one maze, and `variants` would add others")
	}
	return e
}

func (d *decoder) optimum(node *yaml.Node) (o reference.Optimum) {
	if d.resolve(node).Kind == yaml.ScalarNode {
		if text := d.text(node); !strings.EqualFold(strings.TrimSuffix(text, "."), "impossible") {
			d.failf(node, "expect must be `impossible` or `{pushes: N, walks: N}`, found %s", quote(text))
		}
		return reference.Optimum{Status: reference.Impossible}
	}
	d.mapping(node, "expect", fields{
		"pushes": func(n *yaml.Node) { o.Pushes = d.integer(n, 0, math.MaxInt32) },
		"walks":  func(n *yaml.Node) { o.Walks = d.integer(n, 0, math.MaxInt32) },
	}, "pushes", "walks")
	o.Status = reference.Solvable
	return o
}

func (d *decoder) candidates(node *yaml.Node) (candidates []Candidate) {
	d.list(node, "candidates", func(item *yaml.Node) {
		c := Candidate{Place: d.place(item)}
		known := d.wantFields(&c.Want)
		known["moves"] = func(n *yaml.Node) { c.Moves = d.text(n) }
		d.mapping(item, "a candidate", known, "moves", "verdict")
		candidates = append(candidates, c)
	})
	return candidates
}

func (l *loader) solve(e *entry, d draft) Case {
	l.cases++
	l.checkCaseCount(e.node, l.cases)
	if e.hasChecks() && len(d.mazes) != 1 {
		l.failf(e.node, "`expect` and `candidates` need a case of one maze, and %q has %d", d.name, len(d.mazes))
	}
	if l.err != nil {
		return Case{}
	}
	c, err := newCase(&l.solver, d.name, d.mazes)
	l.fail(l.place(e.node), err)
	c.Expect, c.Candidates = e.expect, e.candidates
	if e.limits != l.suite.Limits {
		c.Limits = &e.limits
	}
	l.checkFits(e, &c)
	return c
}

// checkFits refuses a case that a right program could not pass under its limits.
func (l *loader) checkFits(e *entry, c *Case) {
	var output Bytes
	for i, solved := range c.Mazes {
		l.checkSize(e.node, e.limits.Size, solved.Maze.Rows, solved.Maze.Cols)
		output += Bytes(len(maze.AppendAnswer(nil, i+1, solved.Answer().String())) + solved.Optimum.Length())
	}
	if limit := e.limits.Output; output > limit {
		l.failf(e.node, "the right output of %q has %d bytes, past the limit of %v; raise `limits.output`", c.Name, output, limit)
	}
}

func (l *loader) checkSize(node *yaml.Node, size, rows, cols int) {
	if max(rows, cols) > size {
		l.failf(node, "a %d x %d maze is larger than the %d x %[3]d that contestants assume; raise `limits.size` to allow it", rows, cols, size)
	}
}
