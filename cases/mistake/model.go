package mistake

import (
	"slices"

	"example.com/boxjudge/cases/trait"
	"example.com/boxjudge/reference"
	"example.com/boxjudge/reference/maze"
)

// order is the directions, as a program tries them.
type order [maze.Directions]maze.Direction

func (o order) String() string {
	return string([]byte{o[0].Push(), o[1].Push(), o[2].Push(), o[3].Push()})
}

// allOrders returns the 24 orders, with the canonical one first.
func allOrders() (orders []order) {
	for code := range 256 {
		var o order
		seen := 0
		for i := range o {
			o[i] = maze.Direction(code >> (6 - 2*i) & 3)
			seen |= 1 << o[i]
		}
		if seen == 0b1111 {
			orders = append(orders, o)
		}
	}
	return orders
}

// model is one program. All its moves are legal, so only its costs can be wrong.
type model struct {
	name   Name
	search search
	rule   trait.Rule
	order  order
}

func rightSearch() byPushes { return byPushes{key: cellAndSide, keepsCheaper: true, end: cheapestEnd} }

// models returns the programs that have a row's mistake and no other.
func (r row) models() (models []model) {
	searches, orders := r.searches, allOrders()
	if searches == nil {
		searches = []search{rightSearch()}
	}
	for _, s := range searches {
		for i, o := range orders {
			if i == 0 || s.dependsOnOrder() {
				models = append(models, model{r.name, s, r.rule, o})
			}
		}
	}
	return models
}

// nameable returns the models of one mistake, and of one mistake with a further rule.
func nameable() (models []model) {
	searches, rules := searchRows(), ruleRows()
	for i, first := range slices.Concat(searches, rules) {
		for _, m := range first.models() {
			models = append(models, m)
			for _, second := range rules[max(0, i+1-len(searches)):] {
				// A search by single moves does not know the push before.
				if _, forgets := m.search.(bySteps); !forgets || !second.rule.NeverBack {
					models = append(models, model{m.name + joiner + second.name, m.search, m.rule.And(second.rule), m.order})
				}
			}
		}
	}
	return models
}

// puzzle is a maze, with the work that all searches of it share.
type puzzle struct {
	*maze.Maze
	profile *trait.Profile
}

func newPuzzle(m *maze.Maze) puzzle { return puzzle{m, trait.Of(m)} }

func (m model) run(p puzzle) trace { return m.search.run(p.Maze, m.graph(p), m.order) }

func (m model) graph(p puzzle) *trait.Graph {
	return p.profile.Graph(m.rule.And(trait.Rule{Order: m.search.minimises()}))
}

func (m model) answer(p puzzle) reference.Optimum { return m.run(p).answer }

// Solver returns what one of the name's models answers, or nil if it has none. Any way from zero up picks a model.
func (n Name) Solver(way int) func(*maze.Maze) reference.Optimum {
	models := slices.DeleteFunc(nameable(), func(m model) bool { return m.name != n })
	if len(models) == 0 {
		return nil
	}
	return func(m *maze.Maze) reference.Optimum { return models[way%len(models)].answer(newPuzzle(m)) }
}
