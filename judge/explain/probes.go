package explain

import (
	"slices"
	"strings"
	"sync"

	"example.com/boxjudge/cases/generate"
	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference/maze"
)

// probeSets holds the probes: the fixed mazes of the experiments. Each set exposes one mistake, and none of
// those that the other sets look for; a test holds them to that. Large probes cannot avoid every other mistake,
// so they are left out once one is suspected. Most probes are framed in rock.
type probeSets struct {
	basics            []*maze.Maze // ask for nothing special
	walks             []*maze.Maze // the routes with the fewest pushes differ in their walks
	trade             []*maze.Maze // more pushes would make fewer moves
	marks             []markProbes
	away              []*maze.Maze // the box must move away from the target
	back, backToStart []*maze.Maze // it must be pushed straight back, to another cell than B, and to B
	corner            []*maze.Maze // the target lies in one
	impossible        []*maze.Maze // a wall keeps the box from the target
	lockedOut         []*maze.Maze // one keeps the player from the box
	edges             []*maze.Maze // square, with the answer at the edge or barred by it
	oblong            []*maze.Maze
	sequence          []*maze.Maze // each is apt to be spoilt by the one before
	fullSize          []*maze.Maze
	rooms             []*maze.Maze // many states, and a short answer
	long              []*maze.Maze // few states, and a long answer
}

// markProbes is mazes whose best answer gets dearer, or impossible, if one marked cell is taken for rock.
type markProbes struct {
	rule  trait.Rule
	ban   string
	mazes []*maze.Maze
}

func trivial() *maze.Maze { return parse("SBT") }

func parseAll(mazes string) (parsed []*maze.Maze) {
	for rows := range strings.FieldsSeq(mazes) {
		parsed = append(parsed, parse(rows))
	}
	return parsed
}

func inRock(mazes string) []*maze.Maze { return mapped(parseAll(mazes), framed) }

var probes = sync.OnceValue(func() *probeSets {
	tall := grown(framed(parse("S../.B./.T.")), 8, 5)
	return &probeSets{
		basics: inRock(basicProbes),
		walks:  maze.DistinctOrientations(inRock(walkProbes)...),
		trade:  withOpposite(append(inRock(tradeProbes), parseAll(dearTradeProbes)...)),
		marks: []markProbes{
			{trait.Rule{RockForBox: trait.S}, "the box could not be pushed onto S", inRock(boxOverSProbes)},
			{trait.Rule{RockForWalks: trait.S}, "the player could not walk back onto S", inRock(walkOverSProbes)},
			{trait.Rule{RockForWalks: trait.B}, "the player could not walk onto B after the box has left it", inRock(walkOverBProbes)},
			{trait.Rule{RockForWalks: trait.T}, "the player could not walk onto T", inRock(walkOverTProbes)},
		},
		away: inRock(awayProbes), back: inRock(backProbes), backToStart: inRock(backToStartProbes),
		corner:     inRock("SBT T/B/S S../.B./.#T T.B./#..S"),
		impossible: inRock("SB.#T. .#.../#T#B./.#..S S...#./..B.#T/....#. .T./###/.../.B./.../..S"), // in the last two, the box can go to and fro for ever
		lockedOut:  inRock("S#.BT. ...#S/.B.#./.T.#./...#. .../.T./.B./.../###/S.."),
		edges:      maze.DistinctOrientations(parseAll("S../.B./.T. .../B.T/S..")...),
		oblong:     maze.DistinctOrientations(tall),
		sequence:   parseAll(sequenceProbes),
		fullSize:   ofSize(maze.ContestSize),
		rooms:      []*maze.Maze{framed(room(12)), framed(room(17))},
		long:       inRock(longProbes),
	}
})

// small returns the probes that cost a program next to nothing, and so are best run in few inputs.
func (p *probeSets) small() []*maze.Maze {
	all := slices.Concat(p.basics, p.walks, p.away, p.back, p.backToStart, p.corner, p.edges, p.oblong, p.impossible, p.lockedOut)
	for _, mark := range p.marks {
		all = append(all, mark.mazes...)
	}
	return all
}

// probeInputs is all probes, packed into inputs, the cheap ones first. The search for a
// witness starts with them, since the experiments need those runs anyway.
var probeInputs = sync.OnceValue(func() [][]*maze.Maze {
	p := probes()
	inputs := slices.Concat(generate.Pack(p.basics), generate.Pack(p.small()[len(p.basics):]))
	for _, set := range [][]*maze.Maze{p.sequence, p.trade, p.fullSize, p.long, p.rooms} {
		inputs = append(inputs, generate.Pack(set)...)
	}
	return inputs
})

// ofSize returns easy mazes whose pieces stand at one end of a long strip, or in a corner of a square of rock.
func ofSize(side int) []*maze.Maze {
	strip := maze.New(side, 3)
	strip.Player, strip.Box, strip.Target = maze.Point{Row: side - 1, Col: 2}, maze.Point{Row: side - 2, Col: 1}, maze.Point{Row: side - 1, Col: 1}
	return maze.DistinctOrientations(strip, grown(strip, side, side))
}

// room returns an empty square with the box far from the target.
func room(side int) *maze.Maze {
	m := maze.New(side, side)
	m.Box, m.Target = maze.Point{Row: 1, Col: 1}, maze.Point{Row: side - 2, Col: side - 2}
	return m
}
