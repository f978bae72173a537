package reference

// runGraph finds the dead ends that a walk round the box never enters; the
// package comment says why. Its nodes are the straight runs of floor along one
// axis, and two runs are linked if they lie side by side.
type runGraph struct {
	runOf []runID // by floor cell
	runs  []run
	links []link
	found []runID // in the order of the search
}

// runID numbers runs from one, and linkID links. Zero is none.
type (
	runID  int32
	linkID int32
)

type run struct {
	// A block is a largest set of runs that no single run cuts in two. Each run has the block that
	// leads to it from the start of the search. That block also holds its entrance, which has another.
	block, entrance runID

	unsearched linkID
	parent     runID
	order      int32 // when the search found it, from one
	earliest   int32 // the least order that it or the runs found through it are linked to
}

type link struct {
	to   runID
	next linkID // of the same run
}

// load finds the blocks of the floor that can be reached from start. along and across are offsets on the board.
func (g *runGraph) load(b *board, start, along, across cell) {
	g.findRuns(b, along, across)
	g.search(g.runOf[start])
	for _, id := range g.found {
		r := &g.runs[id]
		if parent := &g.runs[r.parent]; r.earliest >= parent.order {
			r.block, r.entrance = id, r.parent
		} else {
			r.block, r.entrance = parent.block, parent.entrance
		}
	}
}

func (g *runGraph) findRuns(b *board, along, across cell) {
	g.runOf, g.runs, g.links = resize(g.runOf, len(b.rock)), append(g.runs[:0], run{}), append(g.links[:0], link{})
	rock, runOf := b.rock, g.runOf
	for row := range b.rows {
		first := (row+1)*b.stride() + 1
		for c := first; c < first+b.cols; c++ {
			switch {
			case rock[c]:
				continue
			case rock[c-along]:
				runOf[c], g.runs = runID(len(g.runs)), append(g.runs, run{})
			default:
				runOf[c] = runOf[c-along]
			}
			if startsSideBySide := !rock[c-across] && (rock[c-along] || rock[c-along-across]); startsSideBySide {
				g.link(runOf[c], runOf[c-across])
				g.link(runOf[c-across], runOf[c])
			}
		}
	}
}

func (g *runGraph) link(from, to runID) {
	g.links = append(g.links, link{to, g.runs[from].unsearched})
	g.runs[from].unsearched = linkID(len(g.links) - 1)
}

// search is the depth-first search of Hopcroft and Tarjan's method for blocks.
func (g *runGraph) search(start runID) {
	g.found = g.found[:0]
	for at := g.discover(start, 0); at != 0; {
		r := &g.runs[at]
		if r.unsearched == 0 {
			at = r.parent
			g.runs[at].earliest = min(g.runs[at].earliest, r.earliest)
			continue
		}
		l := g.links[r.unsearched]
		if r.unsearched = l.next; g.runs[l.to].order == 0 {
			at = g.discover(l.to, at)
		} else {
			r.earliest = min(r.earliest, g.runs[l.to].order)
		}
	}
}

func (g *runGraph) discover(id, parent runID) runID {
	g.found = append(g.found, id)
	r := &g.runs[id]
	r.parent, r.order, r.earliest = parent, int32(len(g.found)), int32(len(g.found))
	return id
}

// shareBlock reports whether some block holds the runs of both cells.
func (g *runGraph) shareBlock(a, b cell) bool {
	first, second := g.runOf[a], g.runOf[b]
	return g.runs[first].block == g.runs[second].block || g.runs[first].entrance == second || g.runs[second].entrance == first
}
