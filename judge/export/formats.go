package export

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
)

// Format names a host's package format; see [FormatNames].
type Format string

// formatRow says how one format is made.
type formatRow struct {
	name Format
	// forStudents marks a package that is given out, and so must hold nothing from a secret seed.
	forStudents bool
	plainName   bool // the package's name may have only lower-case letters and digits
	zipsFolder  bool // its zip holds a folder of the package's name, and not the files themselves
	fill        func(*Package, context.Context, *cases.Suite, Options) error
}

func formats() []formatRow {
	return []formatRow{
		{name: "kattis", plainName: true, fill: (*Package).kattisLegacy},
		{name: "kattis-2025", plainName: true, zipsFolder: true, fill: (*Package).kattisScored},
		{name: "kattis-2025-pass-fail", plainName: true, zipsFolder: true, fill: (*Package).kattisPassFail},
		{name: "hydro", fill: (*Package).hydro},
		{name: "gradescope", fill: (*Package).gradescope},
		{name: "files", fill: (*Package).flat},
		{name: "handout", forStudents: true, fill: (*Package).handout},
	}
}

// FormatNames lists the formats, for help and messages.
func FormatNames() string {
	var names []string
	for _, row := range formats() {
		names = append(names, string(row.name))
	}
	return strings.Join(names, ", ")
}

// ForStudents reports whether packages of the format are given out. They are made of a suite with seed 0.
func (f Format) ForStudents() bool {
	row, _ := f.row()
	return row.forStudents
}

// Check returns an error if there is no such format.
func (f Format) Check() error {
	_, err := f.row()
	return err
}

func (f Format) row() (formatRow, error) {
	rows := formats()
	if i := slices.IndexFunc(rows, func(row formatRow) bool { return row.name == f }); i >= 0 {
		return rows[i], nil
	}
	return formatRow{}, fmt.Errorf("unknown format %q; choose from %s", f, FormatNames())
}
