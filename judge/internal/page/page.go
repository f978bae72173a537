// Package page writes boxjudge's HTML: the class report, a student's page, the pages of the test and check commands,
// and the handout.
//
// Each page is one file that loads nothing. All its text is written here, by the templates in html/, so it can be read
// where scripts are blocked. The scripts in script/ add the replays, the dialogs, the sorting and the handout's checker.
package page

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

//go:embed html style script
var assets embed.FS

// kind is a kind of page: the style sheets and scripts that it needs beyond those of every page.
type kind struct {
	styles, scripts []string
	language        string // a tag such as zh; empty for English
}

// document is what the template of a whole page takes.
type document struct {
	Title      string
	Language   string
	Style      template.CSS
	Script     template.JS
	ScriptHash string
	Body       template.HTML
}

// write puts a body into a page whose content security policy lets only that page's own script run.
func (k kind) write(w io.Writer, title string, body template.HTML) error {
	script := joinAssets("script/", ".js", slices.Concat([]string{"dom", "rules", "board", "pane", "replay", "enhance"}, k.scripts))
	style := joinAssets("style/", ".css", slices.Concat([]string{"base", "failure"}, k.styles))
	hash := sha256.Sum256([]byte(script))
	return templates().ExecuteTemplate(w, "document", document{
		Title: title, Language: cmp.Or(k.language, "en"), Style: template.CSS(style),
		Script: template.JS(script), ScriptHash: base64.StdEncoding.EncodeToString(hash[:]), Body: body,
	})
}

func joinAssets(dir, extension string, names []string) string {
	var text strings.Builder
	for _, name := range names {
		text.WriteString(asset(dir + name + extension))
	}
	return text.String()
}

func asset(name string) string {
	text, err := assets.ReadFile(name)
	if err != nil {
		panic(err) // the name is a constant
	}
	return string(text)
}

// templates drops the indentation of the files, which a large report would repeat thousands of times.
var templates = sync.OnceValue(func() *template.Template {
	all := template.New("").Funcs(template.FuncMap{
		"witnessFile": func() string { return result.WitnessFile },
		"count":       safetext.Count, "join": strings.Join, "sentence": safetext.Sentence, "period": safetext.WithPeriod,
	})
	files, _ := assets.ReadDir("html") // it is embedded
	indentation := regexp.MustCompile(`\n\s*`)
	for _, file := range files {
		template.Must(all.Parse(indentation.ReplaceAllString(asset("html/"+file.Name()), "\n")))
	}
	return all
})

// render runs a template on the view that it is written for.
func render[View any](name string, view View) template.HTML {
	var text strings.Builder
	if err := templates().ExecuteTemplate(&text, name, view); err != nil {
		panic(err) // a Builder takes every write, so the template does not fit its view
	}
	return template.HTML(text.String())
}
