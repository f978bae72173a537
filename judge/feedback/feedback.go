// Package feedback writes what students read: a page each, the zips that an LMS takes in bulk, and Gradescope's result.
//
// It takes only [result.View], so it cannot show what a student may not see.
package feedback

import (
	"io"

	"example.com/boxjudge/judge/internal/page"
	"example.com/boxjudge/judge/result"
)

// WritePage writes a student's page, which is one file that loads nothing.
func WritePage(w io.Writer, v *result.View) error { return page.Student(w, v) }

// PageNames returns the file name of each student's page.
func PageNames(class []Student) []string {
	names := FileNames(class)
	for i := range names {
		names[i] += ".html"
	}
	return names
}
