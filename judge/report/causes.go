package report

import "strconv"

const causesHeading = "Programs by cause"

// causeRows returns each confirmed cause with its number of programs, and last those that have none.
func (g *Grading) causeRows() (rows [][2]string) {
	counts, unexplained := g.CountCauses()
	for _, c := range counts {
		rows = append(rows, [2]string{string(c.Name), strconv.Itoa(c.Count)})
	}
	if len(rows) > 0 && unexplained > 0 {
		rows = append(rows, [2]string{"no cause confirmed", strconv.Itoa(unexplained)})
	}
	return rows
}
