package statement_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/judge/internal/statement"
)

func TestDeepNestingKeepsItsTextAndStaysSmall(t *testing.T) {
	if tex := (statement.Statement{Markdown: strings.Repeat(">", 5000) + "end"}).TeX(); len(tex) > 2000 || !strings.Contains(tex, "\nend\n") {
		t.Errorf("got %d bytes: %.200s", len(tex), tex)
	}
}

func TestTextStaysText(t *testing.T) {
	for _, row := range []struct{ markdown, html, tex string }{
		{"Use vector<int> & `#`", "<p>Use vector&lt;int&gt; &amp; <code>#</code></p>", `Use vector\textless{}int\textgreater{} \& \texttt{\#}`},
		{"<script>a</script>", "<p>&lt;script&gt;a&lt;/script&gt;</p>", `\textless{}script\textgreater{}a\textless{}/script\textgreater{}`},
		{"[a](javascript:b)", `<p><a href="">a</a></p>`, `a (\texttt{javascript:b})`},
		{"![a *b*](https://example.com/c.png)", "<p>a <em>b</em></p>", `a \emph{b}`},
		{`\input{a} 5% $x$ ≤`, `<p>\input{a} 5% $x$ ≤</p>`, `\textbackslash{}input\{a\} 5\% \$x\$ $\le$`},
		{"```\n\\end{verbatim}\n```", `<pre><code>\end{verbatim} </code></pre>`, `\begin{verbatim} \end {verbatim} \end{verbatim}`},
		{"## A\n1. [b]\n2. **c**", "<h2>A</h2> <ol> <li>[b]</li> <li><strong>c</strong></li> </ol>", `\section*{A} \begin{enumerate} \item {[}b{]} \item \textbf{c} \end{enumerate}`},
		{
			"a|b\n-|-\nc|d", "<table> <thead> <tr> <th>a</th> <th>b</th> </tr> </thead> <tbody> <tr> <td>c</td> <td>d</td> </tr> </tbody> </table>",
			`\begin{tabular}{ll} a & b \\ \hline {}c & d \\ \end{tabular}`,
		},
	} {
		s := statement.Statement{Title: "A_B", Markdown: row.markdown}
		want, got := row.html+` \problemname{A\_B} %% plainproblemname: A_B `+row.tex, string(s.HTML())+s.TeX()
		if diff := cmp.Diff(strings.Fields(want), strings.Fields(got)); diff != "" || s.HasImages() != strings.Contains(row.markdown, "![") {
			t.Errorf("%q: images are miscounted, or: %s", row.markdown, diff)
		}
	}
}
