package export

import (
	"context"
	"strings"
	"unicode"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/internal/page"
	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/reference/maze"
)

// handout is what students get with the assignment: a page, the open cases, and one input that joins them.
func (p *Package) handout(_ context.Context, suite *cases.Suite, _ Options) error {
	var open []page.OpenCase
	var joined []*maze.Maze
	names := output.Names{}
	for g, c := range suite.Cases() {
		if g.Hidden {
			continue
		}
		path := "cases/" + names.For(shellWord(g.Name, c.Name))
		p.addCase(path, c)
		// A program that crashes on a bonus would lose its answers to the other mazes too.
		open = append(open, page.OpenCase{Group: g, Case: c, File: path + ".in", IsJoined: !g.Bonus})
		for i := 0; i < len(c.Mazes) && !g.Bonus; i++ {
			joined = append(joined, c.Mazes[i].Maze)
		}
	}
	if joined != nil {
		p.add(page.JoinedFile, string(maze.Format(joined...)))
	}
	if open == nil {
		p.note("every group is hidden, so the handout has no sample and no self-check")
	}
	var index strings.Builder
	err := page.Handout(&index, suite, open)
	p.add("index.html", index.String())
	return err
}

// shellWord names a case's files with letters of any script, and with nothing that a student would have to quote in a shell.
func shellWord(group, name string) string {
	if name != group {
		name = group + "-" + name
	}
	return strings.Map(func(char rune) rune {
		if char == '_' || unicode.In(char, unicode.Letter, unicode.Number, unicode.Mark) {
			return char
		}
		return '-'
	}, strings.TrimSuffix(name, ".in"))
}
