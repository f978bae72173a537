package cases

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// orientMode says how an entry's mazes are rotated and reflected.
type orientMode string

const (
	orientAll    orientMode = "all"
	orientRandom orientMode = "random"
)

// entry is one item of a `cases` list. It makes one case or several.
type entry struct {
	node                 *yaml.Node
	name                 string
	maze, file, generate *yaml.Node
	orient               orientMode
	light                bool
	expect               *Expectation
	candidates           []Candidate
}

func (e *entry) hasChecks() bool { return e.expect != nil || len(e.candidates) > 0 }

// draft is the mazes of a case that is not yet solved.
type draft struct {
	name  string
	mazes []*maze.Maze
}

func (l *loader) caseList(node *yaml.Node) (cases []Case) {
	entries, names := 0, safetext.Names{}
	l.list(node, "cases", func(item *yaml.Node) {
		entries++
		e := l.entry(item)
		if l.dry {
			cases = append(cases, l.rehearse(e))
			return
		}
		for _, d := range l.drafts(e, entries) {
			for _, part := range l.arrange(e, d) {
				part.name = names.Unique(part.name)
				cases = append(cases, l.solve(e, part))
			}
		}
	})
	return cases
}

// rehearse checks and counts what is quick to, and returns a stand-in for the entry's cases.
func (l *loader) rehearse(e *entry) Case {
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
	return Case{}
}

func (l *loader) entry(node *yaml.Node) *entry {
	e, sources := &entry{node: node}, 0
	l.mapping(node, "a case", fields{
		"name":       func(n *yaml.Node) { e.name = l.name(n) },
		"maze":       func(n *yaml.Node) { e.maze, sources = n, sources+1 },
		"file":       func(n *yaml.Node) { e.file, sources = n, sources+1 },
		"generate":   func(n *yaml.Node) { e.generate, sources = n, sources+1 },
		"orient":     func(n *yaml.Node) { e.orient = choose(&l.decoder, n, "orient", []orientMode{orientAll, orientRandom}) },
		"light":      func(n *yaml.Node) { e.light = l.boolean(n) },
		"expect":     func(n *yaml.Node) { e.expect = &Expectation{l.place(n), l.optimum(n)} },
		"candidates": func(n *yaml.Node) { e.candidates = l.candidates(n) },
	})
	if sources != 1 {
		l.failf(node, "a case needs exactly one of `maze`, `file` and `generate`")
	}
	if e.orient != "" && len(e.candidates) > 0 {
		l.failf(node, "`orient` would turn the maze away from its `candidates`")
	}
	return e
}

func (d *decoder) optimum(node *yaml.Node) (o reference.Optimum) {
	if d.resolve(node).Kind == yaml.ScalarNode {
		if text := d.text(node); !strings.EqualFold(strings.TrimSuffix(text, "."), "impossible") {
			d.failf(node, "expect must be `impossible` or `{pushes: N, walks: N}`, found %s", quote(text))
		}
		return o
	}
	d.mapping(node, "expect", fields{
		"pushes": func(n *yaml.Node) { o.Pushes = d.integer(n, 0, math.MaxInt32) },
		"walks":  func(n *yaml.Node) { o.Walks = d.integer(n, 0, math.MaxInt32) },
	}, "pushes", "walks")
	o.Possible = true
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

func (l *loader) drafts(e *entry, number int) []draft {
	switch {
	case l.err != nil:
		return nil
	case e.maze != nil:
		mazes := l.inlineMazes(e.maze)
		for _, m := range mazes {
			l.count(e.maze, 1, len(m.Rock))
		}
		return []draft{{cmp.Or(e.name, fmt.Sprint("case-", number)), mazes}}
	case e.generate != nil:
		return []draft{l.generated(e)}
	}
	var drafts []draft
	paths := slices.DeleteFunc(l.glob(e.file), l.isFolder)
	if len(paths) == 0 {
		l.failf(e.file, "only folders match; name the files in them, as in data/*.in")
	}
	for _, path := range paths {
		name := safetext.Line(relative(l.files, path))
		if e.name != "" && len(paths) > 1 {
			name = e.name + "/" + name
		} else if e.name != "" {
			name = e.name
		}
		drafts = append(drafts, draft{name, l.fileMazes(e.file, path)})
	}
	return drafts
}

// count keeps the suite within its limits, before the memory is spent.
func (l *loader) count(node *yaml.Node, mazes, cellsEach int) {
	if l.mazes, l.cells = l.mazes+mazes, l.cells+mazes*cellsEach; l.mazes > MaxMazes || l.cells > MaxCells {
		l.failf(node, "the suite is past the limit of %d mazes or %d cells in all", MaxMazes, MaxCells)
	}
}

func (l *loader) isFolder(path string) bool {
	info, err := l.files.Stat(path)
	return err == nil && info.IsDir()
}

func (l *loader) fileMazes(node *yaml.Node, path string) (mazes []*maze.Maze) {
	file, err := l.files.Open(path)
	if l.fail(l.place(node), err); err != nil {
		return nil
	}
	defer file.Close()
	l.noteFile(path)
	for m, err := range maze.NewReader(path, file).All() {
		if l.fail(l.place(node), err); l.err != nil {
			return nil
		}
		l.count(node, 1, len(m.Rock))
		mazes = append(mazes, m)
	}
	return mazes
}

func (l *loader) spec(e *entry) generate.Spec {
	spec := generate.Spec{Family: generate.Random, Rows: maze.ContestSize, Cols: maze.ContestSize, Count: 1}
	l.mapping(e.generate, "generate", fields{
		"family":    func(n *yaml.Node) { spec.Family = choose(&l.decoder, n, "family", generate.Families()) },
		"rows":      func(n *yaml.Node) { spec.Rows = l.integer(n, 1, maze.MaxSize) },
		"cols":      func(n *yaml.Node) { spec.Cols = l.integer(n, 1, maze.MaxSize) },
		"count":     func(n *yaml.Node) { spec.Count = l.integer(n, 1, MaxMazes) },
		"seed":      func(n *yaml.Node) { spec.Seed = l.seed(n) },
		"vary_size": func(n *yaml.Node) { spec.VarySize = l.boolean(n) },
	})
	// An expect or a candidate holds for one maze only, so such a case ignores the run's seed.
	if l.suite.Seed != 0 && !e.hasChecks() {
		spec.Seed ^= generate.NewDice(l.suite.Seed).Seed()
	}
	l.checkSize(e.generate, spec.Rows, spec.Cols)
	l.count(e.generate, spec.Count, spec.Rows*spec.Cols)
	l.fail(l.place(e.generate), spec.Check())
	return spec
}

func (l *loader) generated(e *entry) draft {
	spec := l.spec(e)
	mazes, err := spec.Mazes()
	if l.fail(l.place(e.generate), err); l.err != nil {
		return draft{}
	}
	return draft{cmp.Or(e.name, string(spec.Family)), slices.Collect(mazes)}
}

// arrange applies `orient` and `light`.
func (l *loader) arrange(e *entry, d draft) []draft {
	if e.orient != "" {
		d.mazes = l.oriented(e, d)
	}
	if e.light && slices.ContainsFunc(d.mazes, func(m *maze.Maze) bool { return max(m.Rows, m.Cols) > maze.ContestSize }) {
		l.failf(e.node, "`light` needs mazes within %d x %[1]d", maze.ContestSize)
	}
	if l.err != nil {
		return nil
	}
	if !e.light {
		return []draft{d}
	}
	var parts []draft
	for i, mazes := range generate.Pack(d.mazes) {
		parts = append(parts, draft{fmt.Sprintf("%s-%d", d.name, i+1), mazes})
	}
	if len(parts) == 1 {
		return []draft{d}
	}
	return parts
}

func (l *loader) oriented(e *entry, d draft) (mazes []*maze.Maze) {
	name := fnv.New64()
	_, _ = name.Write([]byte(d.name))
	dice := generate.NewDice(name.Sum64() ^ l.suite.Seed)
	for _, m := range d.mazes {
		if e.orient == orientRandom {
			mazes = append(mazes, m.Orient(dice.Orientation()))
			continue
		}
		if l.count(e.node, int(maze.Orientations)-1, len(m.Rock)); l.err != nil {
			return nil
		}
		mazes = append(mazes, distinctOrientations(m)...)
	}
	if l.suite.Seed != 0 {
		dice.Shuffle(mazes)
	}
	return mazes
}

func distinctOrientations(m *maze.Maze) (mazes []*maze.Maze) {
	for o := range maze.Orientations {
		if turned := m.Orient(o); !slices.ContainsFunc(mazes, turned.Equal) {
			mazes = append(mazes, turned)
		}
	}
	return mazes
}

func (l *loader) solve(e *entry, d draft) Case {
	if l.cases++; l.cases > MaxCases {
		l.failf(e.node, "the suite has more than %d cases", MaxCases)
	}
	if e.hasChecks() && len(d.mazes) != 1 {
		l.failf(e.node, "`expect` and `candidates` need a case of one maze, and %q has %d", d.name, len(d.mazes))
	}
	if l.err != nil {
		return Case{}
	}
	c, err := newCase(&l.solver, d.name, d.mazes)
	l.fail(l.place(e.node), err)
	c.Expect, c.Candidates = e.expect, e.candidates
	l.checkFits(e.node, &c)
	return c
}

// checkFits refuses a case that a right program could not pass under the suite's limits.
func (l *loader) checkFits(node *yaml.Node, c *Case) {
	var output Bytes
	for i, solved := range c.Mazes {
		l.checkSize(node, solved.Maze.Rows, solved.Maze.Cols)
		output += Bytes(len(maze.AppendAnswer(nil, i+1, solved.Answer.String())) + solved.Length())
	}
	if output > l.suite.Limits.Output {
		l.failf(node, "the right output of %q has %d bytes, past the limit of %v; raise `limits.output`", c.Name, output, l.suite.Limits.Output)
	}
}

func (l *loader) checkSize(node *yaml.Node, rows, cols int) {
	if size := l.suite.Limits.Size; max(rows, cols) > size {
		l.failf(node, "a %d x %d maze is larger than the %d x %[3]d that contestants assume; raise `limits.size` to allow it", rows, cols, size)
	}
}
