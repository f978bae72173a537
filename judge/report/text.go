package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/result"
)

// Paint colours text by how things went.
type Paint func(status result.Status, text string) string

// Text writes results for a terminal, each as it arrives.
type Text struct {
	w         io.Writer
	err       error // the first; nothing is written after it
	paint     Paint
	nameWidth int
}

// NewText returns a Text that writes to w.
func NewText(w io.Writer, paint Paint) *Text { return &Text{w: w, paint: paint} }

func (t *Text) printf(format string, args ...any) {
	if t.err == nil {
		_, t.err = fmt.Fprintf(t.w, format, args...)
	}
}

// Err returns the first error in writing.
func (t *Text) Err() error { return t.err }

// pad fills text up to a width, in the columns that a terminal draws it in.
func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-uniseg.StringWidth(text)))
}

// Answer writes the judgement of an output or an answer.
func (t *Text) Answer(r checker.Result) {
	t.printf("%s\n", t.paint(statusOf(r.Outcome), r.Headline()))
	if r.Fault != nil {
		t.printf("%s", r.Fault.Details())
	}
}

// mebibytes converts a number of KiB, and rounds up.
func mebibytes(kib cases.Bytes) int64 { return int64((kib*cases.KiB + cases.MiB - 1) / cases.MiB) }
