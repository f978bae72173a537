package main

import (
	"cmp"
	"fmt"
	"iter"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/reference/maze"
	"example.com/boxjudge/reference/notation"
)

func genCommand() *cli.Command {
	return &cli.Command{
		Name:  "gen",
		Usage: "write seeded mazes",
		Description: `The same options give the same mazes on every platform and in every release.

Examples:
  boxjudge gen --family rooms --count 8 --seed 7 > rooms.in
  boxjudge gen --count 1000 --rows 7 --cols 7 --json > answers.jsonl
  boxjudge gen --extreme longest-answer
  boxjudge gen --search most-pushes --family corridors --steps 3000000`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "family", Value: string(generate.Random), Usage: "`NAME` of the kind of maze"},
			&cli.IntFlag{Name: "rows", Value: maze.ContestSize, Base: 10, Usage: "`N` rows"},
			&cli.IntFlag{Name: "cols", Value: maze.ContestSize, Base: 10, Usage: "`N` columns"},
			&cli.IntFlag{Name: "count", Value: 1, Base: 10, Usage: "`N` mazes"},
			seedFlag("draw other mazes by `N`"),
			&cli.BoolFlag{Name: "vary-size", Usage: "take --rows and --cols as upper bounds"},
			&cli.StringFlag{Name: "extreme", Usage: "write the standard suite's maze for a `GOAL`"},
			&cli.StringFlag{Name: "search", Usage: "improve the maze that the other options give, toward a `GOAL`"},
			&cli.IntFlag{Name: "steps", Value: 1_000_000, Base: 10, Usage: "try `N` changes in a search; Ctrl-C ends it early"},
			jsonFlag(),
			notationFlag(),
			&cli.BoolFlag{Name: "list", Usage: "list the families and the goals"},
		},
		Action: gen,
	}
}

func gen(c *cli.Context) error {
	if err := wantArgs(c, 0, 0); err != nil {
		return err
	}
	if c.Bool("list") {
		return listFamilies()
	}
	if c.IsSet("steps") && (!c.IsSet("search") || c.Int("steps") < 1) {
		return usagef(c, "--steps needs --search, and must be at least 1")
	}
	n, err := chosenNotation(c)
	if err != nil {
		return err
	}
	mazes, err := chosenMazes(c)
	if err == nil && c.IsSet("search") {
		mazes, err = search(c, mazes)
	}
	if err != nil {
		return err
	}
	enclosed := func(yield func(*maze.Maze, error) bool) {
		mazes(func(m *maze.Maze) bool { return yield(n.Enclose(m)) })
	}
	if c.Bool("json") {
		out := answerWriter{bufferedStdout(), n, true}
		return cmp.Or(out.writeCanonical(enclosed), out.Flush())
	}
	return writeMazes(n, enclosed)
}

func writeMazes(n notation.Notation, mazes iter.Seq2[*maze.Maze, error]) error {
	out, number := bufferedStdout(), 0
	for m, err := range mazes {
		if number++; err == nil {
			_, err = out.Write(n.AppendMaze(out.AvailableBuffer(), number, m))
		}
		if err != nil {
			return err
		}
	}
	fmt.Fprint(out, n.EndOfFile())
	return out.Flush()
}

func chosenMazes(c *cli.Context) (iter.Seq[*maze.Maze], error) {
	if c.IsSet("extreme") {
		if slices.ContainsFunc([]string{"family", "rows", "cols", "count", "vary-size"}, c.IsSet) {
			return nil, usagef(c, "--extreme is one stored maze, so it takes no family, size or count")
		}
		m, err := cases.Extreme(generate.Goal(c.String("extreme")))
		return slices.Values([]*maze.Maze{m}), err
	}
	family := generate.Family(c.String("family"))
	if c.IsSet("search") && !c.IsSet("family") {
		family = generate.Corridors // a search needs a start that has an answer
	}
	return generate.Spec{
		Family: family, Rows: c.Int("rows"), Cols: c.Int("cols"), Count: c.Int("count"), Seed: c.Uint64("seed"), VarySize: c.Bool("vary-size"),
	}.Mazes()
}

func search(c *cli.Context, starts iter.Seq[*maze.Maze]) (iter.Seq[*maze.Maze], error) {
	ctx, stop := interruptible(c)
	defer stop()
	var finds []*maze.Maze
	for start := range starts {
		s := generate.Search{Goal: generate.Goal(c.String("search")), Start: start, Steps: c.Int("steps"), Seed: c.Uint64("seed")}
		best, measure, err := s.Run(ctx)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(os.Stderr, "%s: %d\n", s.Goal, measure)
		if finds = append(finds, best); ctx.Err() != nil {
			break
		}
	}
	return slices.Values(finds), nil
}

func listFamilies() error {
	out := bufferedStdout()
	fmt.Fprintln(out, "Families:")
	for _, family := range generate.Families() {
		fmt.Fprintf(out, "  %-15s %s\n", family, family.Description())
	}
	fmt.Fprintln(out, "Goals, with what the standard suite reaches:")
	for _, goal := range generate.Goals() {
		m, err := cases.Extreme(goal)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "  %-15s %d\n", goal, goal.Measure(m))
	}
	return out.Flush()
}
