package export

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/boxjudge/cases"
)

// Format is a host's package format.
type Format string

// The formats.
const (
	Kattis             Format = "kattis"                // the legacy format, which DOMjudge imports too
	Kattis2025         Format = "kattis-2025"           // the version 2025-09, with scored groups
	Kattis2025PassFail Format = "kattis-2025-pass-fail" // the part of that version which BAPCtools implements
	Hydro              Format = "hydro"
	Gradescope         Format = "gradescope"
	Files              Format = "files"
	Handout            Format = "handout" // for students
)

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
		{name: Kattis, plainName: true, fill: (*Package).kattisLegacy},
		{name: Kattis2025, plainName: true, zipsFolder: true, fill: (*Package).kattisScored},
		{name: Kattis2025PassFail, plainName: true, zipsFolder: true, fill: (*Package).kattisPassFail},
		{name: Hydro, fill: (*Package).hydro},
		{name: Gradescope, fill: (*Package).gradescope},
		{name: Files, fill: (*Package).flat},
		{name: Handout, forStudents: true, fill: (*Package).handout},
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
