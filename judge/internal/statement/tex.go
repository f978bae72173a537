package statement

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	table "github.com/yuin/goldmark/v2/extension/ast"
)

// TeX returns the statement as a Kattis package holds it. Nothing in the text is taken for a TeX command.
func (s Statement) TeX() string {
	document, _ := s.parse()
	w := texWriter{source: []byte(s.Markdown), escaper: texEscaper()}
	title := w.escaper.Replace(s.Title)
	head := `\problemname{` + title + "}\n"
	if title != s.Title {
		head += "%% plainproblemname: " + s.Title + "\n"
	}
	return head + "\n" + strings.TrimSpace(w.node(document)) + "\n"
}

// texEscaper also hides brackets, which could start an optional argument, and spells signs that the host's text font would drop.
func texEscaper() *strings.Replacer {
	return strings.NewReplacer(
		`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`,
		"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "<", `\textless{}`, ">", `\textgreater{}`,
		"[", "{[}", "]", "{]}",
		"≤", `$\le$`, "≥", `$\ge$`, "≠", `$\ne$`, "×", `$\times$`, "←", `$\leftarrow$`, "→", `$\rightarrow$`, "↑", `$\uparrow$`, "↓", `$\downarrow$`,
	)
}

type texWriter struct {
	source  []byte
	escaper *strings.Replacer
	depth   int // of the node that is being written
}

// maxDepth is past any nesting that TeX can set. Below it only the text is kept, so that the work stays linear.
const maxDepth = 32

func (w texWriter) children(parent ast.Node, separator string) string {
	var parts []string
	for child := range parent.Children() {
		parts = append(parts, w.node(child))
	}
	return strings.Join(parts, separator)
}

func (w texWriter) node(node ast.Node) string {
	inside := func() string { return w.children(node, "") }
	if w.depth++; w.depth > maxDepth && node.HasChildren() {
		return inside()
	}
	switch n := node.(type) {
	case *ast.Text:
		return w.text(n)
	case *ast.CodeSpan:
		return `\texttt{` + w.escaper.Replace(n.Value.Value(w.source)) + "}"
	case *ast.Emphasis:
		return `\emph{` + inside() + "}"
	case *ast.Strong:
		return `\textbf{` + inside() + "}"
	case *ast.Link:
		return inside() + ` (\texttt{` + w.escaper.Replace(n.Destination.Value(w.source)) + "})"
	case *ast.AutoLink:
		return `\texttt{` + w.escaper.Replace(n.Label.Value(w.source)) + "}"
	case *ast.Paragraph, *ast.ThematicBreak:
		return inside() + "\n\n"
	case *ast.Heading:
		if n.Level > 2 {
			return `\subsection*{` + inside() + "}\n\n"
		}
		return `\section*{` + inside() + "}\n\n"
	case *ast.CodeBlock:
		// TeX ends the block at this very text, and would run what follows it.
		return environment("verbatim", "", strings.ReplaceAll(n.Value.Str(w.source), `\end{verbatim}`, `\end {verbatim}`))
	case *ast.Blockquote:
		return environment("quote", "", inside())
	case *ast.List:
		if n.IsOrdered() {
			return environment("enumerate", "", inside())
		}
		return environment("itemize", "", inside())
	case *ast.ListItem:
		return `\item ` + inside()
	case *table.Table:
		return environment("tabular", "{"+strings.Repeat("l", n.FirstChild().ChildCount())+"}", inside())
	case *table.TableHeader:
		return w.children(n, " & ") + ` \\ \hline` + "\n"
	case *table.TableRow:
		return "{}" + w.children(n, " & ") + ` \\` + "\n"
	}
	return inside()
}

func (w texWriter) text(n *ast.Text) string {
	text := w.escaper.Replace(n.Value.Value(w.source))
	switch {
	case n.HardLineBreak():
		return text + `\newline` + "\n"
	case n.SoftLineBreak():
		return text + "\n"
	}
	return text
}

func environment(name, arguments, body string) string {
	return `\begin{` + name + "}" + arguments + "\n" + strings.TrimRight(body, "\n") + "\n" + `\end{` + name + "}\n\n"
}
