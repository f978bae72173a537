package statement_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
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

func TestTheMostMazesHoldAtEverySeed(t *testing.T) {
	for _, entry := range []string{
		"{generate: {family: random, rows: 14, cols: 14, count: 25, vary_size: true}, light: true}",
		"{generate: {family: tiny, rows: 1, cols: 4, count: 3}, orient: all}",
		"{generate: {family: thin, rows: 5, cols: 5, count: 4, vary_size: true}, orient: all, variants: 2}",
	} {
		path := filepath.Join(t.TempDir(), "suite.yaml")
		if err := os.WriteFile(path, []byte("cases: ["+entry+"]"), 0o644); err != nil {
			t.Fatal(err)
		}
		stated := 0
		for seed := range uint64(12) {
			suite, err := cases.Load(path, seed)
			if err != nil {
				t.Fatal(err)
			}
			if suite.Statement = "{{mazes}}"; seed == 0 {
				stated, _ = strconv.Atoi(statement.Of(suite).Markdown)
			}
			for _, c := range suite.Cases() {
				if len(c.Mazes) > stated {
					t.Errorf("%s: the statement allows %d mazes, and seed %d gives %d", entry, stated, seed, len(c.Mazes))
				}
			}
		}
	}
}

func TestStatementsInOtherScripts(t *testing.T) {
	for _, row := range []struct{ markdown, html, language string }{
		{"**注意：**箱子不能\n拉。输出 `Impossible.`", "<p><strong>注意：</strong>箱子不能拉。输出 <code>Impossible.</code></p>", "zh"},
		{"箱を*「押す」*だけ。\n引けない。", "<p>箱を<em>「押す」</em>だけ。引けない。</p>", "ja"},
		{"상자를\n민다", "<p>상자를\n민다</p>", "ko"},
		{"Толкайте\nящик", "<p>Толкайте\nящик</p>", "und"},
		{"At most 2*(n+1)*3\nmoves", "<p>At most 2*(n+1)*3\nmoves</p>", "en"},
	} {
		s := statement.Statement{Markdown: row.markdown}
		if got := strings.TrimSpace(string(s.HTML())); got != row.html || s.Language() != row.language {
			t.Errorf("%q gives %q in %s; want %q in %s", row.markdown, got, s.Language(), row.html, row.language)
		}
	}
}
