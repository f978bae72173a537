package savefile_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"example.com/boxjudge/judge/savefile"
)

func ExampleNames() {
	names := savefile.Names{}
	fmt.Println(names.For("学生 甲"), names.For("../a"), names.For("A.c"), names.For("a.c"), names.For("nul"), names.For(".."))
	// Output: 学生 甲 _a A.c a.c-2 _nul _
}

func TestFailedWriteKeepsTheOlderFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(text string, err error) error {
		return savefile.Write("report", func(w io.Writer) error {
			_, _ = io.WriteString(w, text)
			return err
		})
	}
	if err := errors.Join(savefile.Check("report"), write("old", nil)); err != nil {
		t.Fatal(err)
	}
	err := write(strings.Repeat("new", 9999), io.ErrShortWrite)
	entries, _ := os.ReadDir(".")
	if text, _ := os.ReadFile("report"); !errors.Is(err, io.ErrShortWrite) || string(text) != "old" || len(entries) != 1 {
		t.Errorf("got %v, %.20q and %v", err, text, entries)
	}
	if savefile.Check("absent/report") == nil || savefile.Check(".") == nil {
		t.Error("a path that cannot be written passes")
	}
}
