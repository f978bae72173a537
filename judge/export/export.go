// Package export writes a suite as a package for another judge.
//
// Most hosts cannot build Go, so packages carry a small C++ checker, which
// replays the contestant's answers and the jury's. The same suite exports to the same bytes.
package export

import (
	"archive/zip"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/internal/statement"
	"example.com/boxjudge/judge/output"
)

// Options holds what some formats need.
type Options struct {
	// Binary is the linux/amd64 boxjudge that a Gradescope package carries.
	Binary string
	// Timeout is the one in a Gradescope autograder's settings, or zero for Gradescope's default.
	Timeout time.Duration
	// Judge is for trying the suite's solutions as a Kattis host would build them.
	Judge judge.Options
}

// Package is the files of an export.
type Package struct {
	// Notes says what was left out, and what the host's administrator must do.
	Notes  []string
	files  map[string]file
	format formatRow
}

type file struct {
	content []byte
	mode    fs.FileMode
}

//go:embed assets
var assets embed.FS

// asset fills in pairs of a placeholder and its value.
func asset(name string, pairs ...string) string {
	text, err := assets.ReadFile("assets/" + name)
	if err != nil {
		panic(err) // the name is a constant
	}
	return strings.NewReplacer(pairs...).Replace(string(text))
}

// New makes the package of a suite.
func New(ctx context.Context, suite *cases.Suite, format Format, options Options) (*Package, error) {
	if err := suite.CheckExpectations(); err != nil {
		return nil, err
	}
	row, err := format.row()
	if err != nil {
		return nil, err
	}
	if row.forStudents && suite.Seed != 0 {
		return nil, fmt.Errorf("the format %s is given to students, so it takes no seed", format)
	}
	p := &Package{files: map[string]file{}, format: row}
	if statement.Of(suite).HasImages() {
		p.note("the statement's images are not in the package")
	}
	return p, row.fill(p, ctx, suite, options)
}

func (p *Package) add(path, content string) { p.files[path] = file{[]byte(content), 0o644} }

func (p *Package) addYAML(path string, document any) error {
	text, err := yaml.Marshal(document)
	p.add(path, string(text))
	return err
}

func (p *Package) addCase(path string, c *cases.Case) {
	p.files[path+".in"], p.files[path+".ans"] = file{c.Input, 0o644}, file{c.Output(), 0o644}
}

func (p *Package) note(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

// portable keeps the characters that every host allows in a file name.
func portable(name string) string {
	return strings.Map(func(char rune) rune {
		if 'a' <= char && char <= 'z' || 'A' <= char && char <= 'Z' || '0' <= char && char <= '9' || char == '_' {
			return char
		}
		return '-'
	}, name)
}

// caseFiles names each case's files, without an extension. Numbers make the names sort in suite order.
func caseFiles(suite *cases.Suite, inOrder bool) map[*cases.Case]string {
	var all []*cases.Case
	names, taken := map[*cases.Case]string{}, output.Names{}
	for g, c := range suite.Cases() {
		all, names[c] = append(all, c), portable(strings.TrimSuffix(g.NameOf(c), ".in"))
	}
	for i, c := range all {
		if inOrder || strings.Trim(names[c], "-") == "" {
			names[c] = numbered(i, len(all), names[c])
		}
		names[c] = taken.For(names[c])
	}
	return names
}

// kattisConvention makes the checker or the validator take Kattis's arguments and exit codes, in place of testlib's.
const kattisConvention = "#define KATTIS_CONVENTION\n"

func validator(suite *cases.Suite) string {
	return asset("validate.cpp", "{{size}}", fmt.Sprint(suite.Limits.Size))
}

func isZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

// CheckDestination returns an error unless path is an empty folder, a folder
// that can be made, or a zip that can be written.
func CheckDestination(path string) error {
	if isZip(path) {
		return output.Check(path, output.Package)
	}
	if path == "" {
		return errors.New("the name of the folder is empty")
	}
	entries, err := os.ReadDir(filepath.Clean(path))
	if len(entries) > 0 {
		return fmt.Errorf("%s is not empty; name a new folder", path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Write writes the package into a folder, or as an archive if path ends in .zip. It adds a note if the format does not allow the name.
func (p *Package) Write(path string) error {
	if err := CheckDestination(path); err != nil {
		return err
	}
	name, err := nameOf(path)
	if err != nil {
		return err
	}
	if p.format.plainName && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		p.note("the format allows only a-z and 0-9 in a package's name, so %q may be refused; export under a name such as pushingboxes", name)
	}
	if isZip(path) {
		return output.Write(path, output.Package, func(w io.Writer) error { return p.writeZip(w, name) })
	}
	for name, f := range p.files {
		target := filepath.Join(path, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(target), 0o777), os.WriteFile(target, f.content, f.mode)); err != nil {
			return fmt.Errorf("%s is incomplete: %w", path, err)
		}
	}
	return nil
}

// nameOf returns the name by which a host knows the package at path.
func nameOf(path string) (string, error) {
	if isZip(path) {
		return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), nil
	}
	absolute, err := filepath.Abs(path)
	return filepath.Base(absolute), err
}

func (p *Package) writeZip(w io.Writer, packageName string) error {
	folder := ""
	if p.format.zipsFolder {
		folder = packageName + "/"
	}
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		header := &zip.FileHeader{Name: folder + name, Method: zip.Deflate, Modified: output.PackageTime()}
		header.SetMode(p.files[name].mode)
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(p.files[name].content)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
