package page

import (
	"fmt"
	"html/template"
	"strings"

	"example.com/boxjudge/reference/notation"
)

// A page may have bytesPerRow for each submission or answer, and at least as much as for leastRows.
const (
	bytesPerRow = 9_000
	leastRows   = 1000
)

// room is how long an answer or a message may be: in the failure that a submission's report opens with, and in the others.
// Where it is zero, the others have just their verdicts.
type room struct{ first, others int }

// inputsPerAnswer is how much longer than an answer an input may be.
const inputsPerAnswer = 8

// rooms are tried in turn until a page fits. The first holds every answer whole, and an input of 1 MiB.
var rooms = []room{{1 << 17, 1 << 17}, {1 << 14, 1 << 9}, {1 << 14, 0}, {1 << 10, 0}, {200, 0}}

// draft is a page that is being made.
type draft struct {
	room
	// forStudent pages address their reader, and hold every part where it belongs, so that they need no script.
	forStudent bool
	notation   notation.Notation // in which mazes and moves are shown

	templates strings.Builder // the parts that a script fetches
	sharedIDs map[template.HTML]string
	budget    int // zero for no bound
}

// fit makes the body of a page with ever less room, until it is small enough. fill may stop early once the draft is full.
func fit(rows int, fill func(*draft) template.HTML) template.HTML {
	for i := 0; ; i++ {
		d := &draft{room: rooms[i], sharedIDs: map[template.HTML]string{}}
		if i < len(rooms)-1 {
			d.budget = bytesPerRow * max(rows, leastRows)
		}
		body := fill(d) + render("shelf", template.HTML(d.templates.String()))
		if d.budget == 0 || len(body) <= d.budget {
			return body
		}
	}
}

func (d *draft) isFull() bool { return d.budget > 0 && d.templates.Len() > d.budget }

// notices returns what the reader must know of the page as a whole.
func (d *draft) notices(complete bool) (notices []string) {
	if !complete {
		notices = append(notices, "Incomplete: the run was interrupted.")
	}
	if d.room != rooms[0] {
		notices = append(notices, "To keep this file small, long inputs, answers and messages are left out. The JSON report has them.")
	}
	return notices
}

// share returns a placeholder for a part, which the page then holds only once, however many students fail alike.
func (d *draft) share(part template.HTML) template.HTML {
	if d.forStudent {
		return part
	}
	if d.sharedIDs[part] == "" {
		d.sharedIDs[part] = fmt.Sprint("p", len(d.sharedIDs))
		fmt.Fprintf(&d.templates, `<template id="%s">%s</template>`, d.sharedIDs[part], part)
	}
	return template.HTML(`<div data-shared="` + d.sharedIDs[part] + `"></div>`)
}

// addDialog keeps the content of a dialog, which a link to the id opens.
func (d *draft) addDialog(id string, content template.HTML) {
	fmt.Fprintf(&d.templates, `<template id="%s" class="detail">%s</template>`, id, content)
}
