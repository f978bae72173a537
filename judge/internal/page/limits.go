package page

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/internal/language"
)

// handoutLanguage is a language that a student may use, with the commands that run a program on their own computer.
type handoutLanguage struct {
	*language.Language
	Unix, Windows string
}

func handoutLanguages(suite *cases.Suite) (rows []handoutLanguage) {
	for _, l := range language.Table(suite.Languages) {
		if len(l.Extensions) > 0 {
			rows = append(rows, handoutLanguage{l, runCommand(suite, l, "./solution", "python3"), runCommand(suite, l, `.\solution.exe`, "py")})
		}
	}
	return rows
}

// runCommand is the suite's own command for a language, or else the plainest one.
func runCommand(suite *cases.Suite, l *language.Language, program, python string) string {
	plain := map[cases.LanguageName][]string{cases.Java: {"java", "{class}"}, cases.Python: {python, "{source}"}, cases.JavaScript: {"node", "{source}"}}
	words := slices.Clone(l.Run)
	if suite.Languages[l.Name].Run == nil && plain[l.Name] != nil {
		words = plain[l.Name]
	}
	if path.IsAbs(words[0]) {
		words[0] = path.Base(words[0]) // the student's copy lies elsewhere
	}
	for i, word := range words {
		if strings.Contains(word, " ") {
			words[i] = `"` + word + `"`
		}
	}
	memory, dialect := suite.Limits.Memory+l.ExtraMemory, cmp.Or(l.Dialects...)
	return strings.Join(strings.Fields(strings.NewReplacer(
		"{source}", "solution"+l.Extensions[0], "{sources}", "solution"+l.Extensions[0], "{program}", program, "{dir}", ".",
		"{flags}", strings.Join(l.Flags, " "), "{dialect}", dialect, "{class}", "Main", "{class_archive}", "",
		"{memory_mib}", fmt.Sprint(int(memory/cases.MiB)), "{stack_kib}", fmt.Sprint(int(suite.Limits.Memory/cases.KiB)),
	).Replace(strings.Join(words, " "))), " ")
}

// limitsTable is one set of limits, as figures for each language.
type limitsTable struct {
	cases.Limits
	Where       []string // the groups that have them; nil for the suite's own
	SetsThreads bool
	MostOutput  string
	Rows        []limitsRow
}

// limitsRow holds the languages that have the same figures.
type limitsRow struct {
	Languages []string
	Figures   figures
}

type figures struct{ CPU, Wall, Memory string }

// limitsTables returns the suite's limits, and then each other set that a case has.
func limitsTables(suite *cases.Suite, languages []handoutLanguage) []limitsTable {
	tables := []limitsTable{newLimitsTable(suite.Limits, languages)}
	for _, g := range suite.Groups {
		inputs := map[int]int{} // by table
		for _, c := range g.Cases {
			limits := *cmp.Or(c.Limits, &suite.Limits)
			i := slices.IndexFunc(tables, func(t limitsTable) bool { return t.Limits == limits })
			if i < 0 {
				i, tables = len(tables), append(tables, newLimitsTable(limits, languages))
			}
			inputs[i]++
		}
		for i, n := range inputs {
			where := g.Name
			if n < len(g.Cases) {
				where = safetext.Count(n, "input") + " of " + g.Name
			}
			if i > 0 {
				tables[i].Where = append(tables[i].Where, where)
			}
		}
	}
	return tables
}

func newLimitsTable(limits cases.Limits, languages []handoutLanguage) limitsTable {
	seconds := func(d time.Duration) string { return decimal(d.Round(time.Millisecond).Seconds(), "s") }
	table := limitsTable{Limits: limits, SetsThreads: limits.Threads != cases.DefaultLimits().Threads, MostOutput: mebibytes(limits.Output)}
	if limits.Output < cases.MiB {
		table.MostOutput = safetext.Count(int(limits.Output), "byte")
	}
	for _, l := range languages {
		own := figures{seconds(limits.CPUTime(l.TimeFactor)), seconds(limits.WallTime(l.TimeFactor)), mebibytes(limits.Memory + l.ExtraMemory)}
		i := slices.IndexFunc(table.Rows, func(r limitsRow) bool { return r.Figures == own })
		if i < 0 {
			i, table.Rows = len(table.Rows), append(table.Rows, limitsRow{Figures: own})
		}
		table.Rows[i].Languages = append(table.Rows[i].Languages, string(l.Name))
	}
	return table
}

// mebibytes writes every amount of memory in one unit.
func mebibytes(amount cases.Bytes) string {
	return decimal(float64(amount*10/cases.MiB)/10, "MiB")
}

func decimal(value float64, unit string) string {
	return strconv.FormatFloat(value, 'f', -1, 64) + "\u00a0" + unit
}
