package safetext_test

import (
	"fmt"
	"testing"

	"example.com/boxjudge/checker/safetext"
)

func Example() {
	fmt.Println(safetext.Line("学生\x1b[2J\n"))
	// Output: 学生\x1b[2J\n
}

func TestText(t *testing.T) {
	for _, row := range []struct{ why, got, want string }{
		{"an 8-bit control sequence is escaped", safetext.Line("\u009b1m"), `\u009b1m`},
		{"a right-to-left override cannot disguise a name", safetext.Line("a\u202eb"), `a\u202eb`},
		{"bytes that are not UTF-8 stay distinct", safetext.Line("\xd1\xa7\xc9\xfa"), "ѧ" + `\xc9\xfa`},
		{"XML forbids U+FFFF", safetext.Line("\uffff"), `\uffff`},
		{"a block keeps lines, but a lone CR could overwrite one", safetext.Block("a\r\n\tb\rc"), "a\n\tb" + `\rc`},
		{"a cut never splits a character", safetext.Clip("学生", 4), "学..."},
		{"nor does a cut at the front", safetext.Tail("a学生", 2), "...生"},
		{"short text is whole", safetext.Clip("abc", 3), "abc"},
		{"blank lines gain no trailing space", safetext.Indent("a\n\nb", "  "), "  a\n\n  b\n"},
	} {
		if row.got != row.want {
			t.Errorf("%s: got %q, want %q", row.why, row.got, row.want)
		}
	}
}
