// Package statement gives a suite's problem statement in the forms that hosts and pages take.
//
// A statement is CommonMark with tables. HTML in it is shown as typed, and an
// image is replaced by its description, so the result is safe in any page and needs no other file.
package statement

import (
	"cmp"
	_ "embed"
	"html/template"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"
	"github.com/yuin/goldmark/v2/util"

	"example.com/boxjudge/cases"
)

//go:embed statement.md
var builtIn string

// Statement is what contestants are told of the problem.
type Statement struct {
	Title    string // plain text
	Source   string // plain text: the contest or course that the problem comes from
	Markdown string // without the title and without examples
}

// Of returns the suite's statement, with the bounds of its mazes filled in, which hold at every seed. The size is that outside any bonus.
func Of(suite *cases.Suite) Statement {
	most := 1
	for _, c := range suite.Cases() {
		most = max(most, len(c.Mazes), c.MostMazes)
	}
	bounds := strings.NewReplacer("{{size}}", strconv.Itoa(suite.WidestLimits().Size), "{{mazes}}", strconv.Itoa(most))
	return Statement{
		Title: cmp.Or(suite.Title, "Pushing Boxes"), Source: cmp.Or(suite.Source, "SWERC 1997"),
		Markdown: bounds.Replace(cmp.Or(suite.Statement, builtIn)),
	}
}

// HTML returns the body of the statement, without its title.
func (s Statement) HTML() template.HTML {
	var out strings.Builder
	document, _ := s.parse()
	tables := extension.NewTableHTMLRenderer(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))
	renderer := html.New(html.WithExtensions(tables), html.WithLineBreakStrategy(html.CSSText3LineBreakStrategy))
	_ = renderer.Render(&out, []byte(s.Markdown), document) // a Builder takes every write
	return template.HTML(out.String())
}

// Language returns the tag of the statement's language, as far as its letters tell, and "und" where they do not.
func (s Statement) Language() string {
	letters, ascii := 0, 0
	for _, char := range s.Markdown {
		if unicode.IsLetter(char) {
			letters++
			if char <= unicode.MaxASCII {
				ascii++
			}
		}
	}
	has := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(s.Markdown, func(char rune) bool { return unicode.In(char, scripts...) })
	}
	switch {
	case 100*ascii >= 99*letters:
		return "en"
	case has(unicode.Hiragana, unicode.Katakana):
		return "ja"
	case has(unicode.Hangul):
		return "ko"
	case has(unicode.Han):
		return "zh"
	}
	return "und"
}

// HasImages reports whether the Markdown has images, which the other forms lack.
func (s Statement) HasImages() bool {
	_, images := s.parse()
	return images > 0
}

// parse returns the document, and how many images it has replaced by their descriptions.
func (s Statement) parse() (document ast.Node, images int) {
	emphasis := parser.ParseDelimiter
	if strings.ContainsFunc(s.Markdown, util.IsEastAsianWideRune) {
		emphasis = parser.ParseDelimiterSimple // CommonMark's rule counts on spaces between words
	}
	document = parserWithoutHTML(emphasis).Parse([]byte(s.Markdown))
	var found []ast.Node
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering && node.Kind() == ast.KindImage {
			found = append(found, node)
		}
		return ast.WalkContinue, nil
	})
	for _, image := range found {
		for image.HasChildren() {
			image.Parent().InsertBefore(image, image.FirstChild())
		}
		image.Parent().RemoveChild(image)
	}
	return document, len(found)
}

// parserWithoutHTML has goldmark's own parsers and priorities, but for those of HTML. So vector<int> stays text.
func parserWithoutHTML(emphasis parser.ParseDelimiterFunc) parser.Parser {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized(parser.NewEmphasisParser(parser.WithParseDelimiterFunc(emphasis)), 500),
		),
		parser.WithParagraphTransformers(util.Prioritized(parser.LinkReferenceParagraphTransformer, 100)),
		parser.WithExtensions(extension.NewTableParser()),
	)
}
