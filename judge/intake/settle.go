package intake

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"time"
)

// settleMoodle marks the page that holds what a student typed into Moodle. Files that were attached to that text stay uploads.
func settleMoodle(labels []label, _ bool) {
	for _, l := range lmsLabels(labels) {
		l.typed = l.Path == "onlinetext.html" && strings.Contains(l.entry.Path, "_assignsubmission_onlinetext")
	}
}

// settleBlackboard finds the username in "ASSIGNMENT_USERNAME", where both parts may have underscores.
// The attempt's receipt has it in brackets on its first line. Otherwise it follows what all names share.
func settleBlackboard(labels []label, _ bool) {
	fitting := lmsLabels(labels)
	if len(fitting) == 0 {
		return
	}
	type student struct{ name, username string }
	assignment, receipts := fitting[0].name, map[string]student{}
	firstLine := regexp.MustCompile(`^[^:\n]*: *(.*?) *\(([^()\n]+)\)\r?\n`)
	for _, l := range fitting {
		for !strings.HasPrefix(l.name, assignment) {
			assignment = assignment[:len(assignment)-1]
		}
		if !l.typed || !l.isRegular() {
			continue
		}
		receipt, _ := l.Read(64 << 10) // without it, the name must do
		if match := firstLine.FindSubmatch(receipt); match != nil && strings.HasSuffix(l.name, "_"+string(match[2])) {
			receipts[l.name] = student{string(match[1]), string(match[2])}
		}
		l.onlyReceipt = !bytes.Contains(receipt, []byte("Submission Field:"))
		if bytes.Contains(receipt, []byte("There is no student submission text data")) {
			l.typed = false // with no path either, it is left out
		}
	}
	for _, l := range fitting {
		who, known := receipts[l.name]
		if !known {
			who.username = l.name[strings.LastIndex(assignment, "_")+1:]
		}
		l.name, l.id = who.name, who.username
		l.when, _ = time.Parse("2006-01-02-15-04-05", l.time) // zero if it is no date
	}
}

// settleBrightspace reads the time of each attempt from its name.
func settleBrightspace(labels []label, _ bool) {
	// The time has lost its colon, since Windows allows none in a name: "Jan 1, 2000 104 PM".
	parts := regexp.MustCompile(`^(.*) (\d\d?)[:_]?(\d\d) ?([AP]M)?$`)
	month := regexp.MustCompile(`([A-Z]{3})[A-Z]*`)
	for _, l := range lmsLabels(labels) {
		match := parts.FindStringSubmatch(strings.NewReplacer(",", "", ".", "", "\u202f", " ").Replace(strings.ToUpper(l.time)))
		if match == nil {
			continue
		}
		text := fmt.Sprintf("%s %s:%s%s", month.ReplaceAllString(match[1], "$1"), match[2], match[3], match[4])
		for _, date := range []string{"Jan 2 2006", "2 Jan 2006", "2006-01-02"} {
			for _, clock := range []string{" 3:04PM", " 15:04"} {
				if parsed, err := time.Parse(date+clock, text); err == nil {
					l.when = parsed
				}
			}
		}
	}
}
