package export_test

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/export"
	"example.com/boxjudge/judge/internal/judgetest"
)

func TestEveryFormatMayReplaceItsOwnZip(t *testing.T) {
	judgetest.Need(t, "g++")
	suite := judgetest.Suite(t, judgetest.OneCase)
	binary, _ := os.Executable()
	for format := range strings.SplitSeq(export.FormatNames(), ", ") {
		path := filepath.Join(t.TempDir(), "p.zip")
		options := export.Options{Binary: binary, Judge: judgetest.Options(judge.Options{})}
		if format == "gradescope" && runtime.GOOS+runtime.GOARCH != "linuxamd64" {
			continue // it carries the running binary
		}
		pack, err := export.New(t.Context(), suite, export.Format(format), options)
		if err == nil {
			err = pack.Write(path)
		}
		if err = cmp.Or(err, export.CheckDestination(path)); err != nil {
			t.Errorf("%s: %v", format, err)
		}
	}
}
