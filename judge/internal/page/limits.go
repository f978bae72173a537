package page

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/boxjudge/cases"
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

// limitsTable gives the limits of some groups as figures. Each is a range where their inputs differ in it.
type limitsTable struct {
	Groups       []string // nil for the suite's own limits
	Size, Output string
	Threads      string // empty where the suite leaves them alone
	SetsWall     bool
	Rows         []limitsRow
}

// limitsRow holds the languages that have the same figures.
type limitsRow struct {
	Languages []string
	Figures   figures
}

type figures struct{ CPU, Wall, Memory string }

// limitsTables returns the suite's limits, and then those of the groups that differ.
func limitsTables(suite *cases.Suite, languages []handoutLanguage) []limitsTable {
	tables := []limitsTable{newLimitsTable([]cases.Limits{suite.Limits}, languages)}
	places := map[string]int{fmt.Sprint(tables[0]): 0}
	for _, g := range suite.Groups {
		var limits []cases.Limits
		for _, c := range g.Cases {
			limits = append(limits, suite.LimitsFor(&c))
		}
		table := newLimitsTable(limits, languages)
		i, isKnown := places[fmt.Sprint(table)]
		if !isKnown {
			i, places[fmt.Sprint(table)], tables = len(tables), len(tables), append(tables, table)
		}
		if i > 0 {
			tables[i].Groups = append(tables[i].Groups, g.Name)
		}
	}
	return tables
}

func newLimitsTable(all []cases.Limits, languages []handoutLanguage) limitsTable {
	span := func(unit string, figure func(cases.Limits) float64) string {
		var values []float64
		for _, limits := range all {
			values = append(values, figure(limits))
		}
		ends := slices.Compact([]string{decimal(slices.Min(values)), decimal(slices.Max(values))})
		return strings.TrimSpace(strings.Join(ends, " to ") + "\u00a0" + unit)
	}
	table := limitsTable{
		Size:     span("", func(l cases.Limits) float64 { return float64(l.Size) }),
		Output:   span("MiB", func(l cases.Limits) float64 { return mebibytes(l.Output) }),
		SetsWall: slices.ContainsFunc(all, func(l cases.Limits) bool { return l.Wall != 0 }),
	}
	if slices.ContainsFunc(all, func(l cases.Limits) bool { return l.Threads != cases.DefaultLimits().Threads }) {
		table.Threads = span("", func(l cases.Limits) float64 { return float64(l.Threads) })
	}
	for _, language := range languages {
		own := figures{
			CPU:    span("s", func(l cases.Limits) float64 { return l.CPUTime(language.TimeFactor).Seconds() }),
			Wall:   span("s", func(l cases.Limits) float64 { return l.WallTime(language.TimeFactor).Seconds() }),
			Memory: span("MiB", func(l cases.Limits) float64 { return mebibytes(l.Memory + language.ExtraMemory) }),
		}
		i := slices.IndexFunc(table.Rows, func(r limitsRow) bool { return r.Figures == own })
		if i < 0 {
			i, table.Rows = len(table.Rows), append(table.Rows, limitsRow{Figures: own})
		}
		table.Rows[i].Languages = append(table.Rows[i].Languages, string(language.Name))
	}
	return table
}

func mebibytes(amount cases.Bytes) float64 { return float64(amount) / float64(cases.MiB) }

// decimal keeps up to six places.
func decimal(value float64) string {
	return strconv.FormatFloat(math.Round(value*1e6)/1e6, 'f', -1, 64)
}
