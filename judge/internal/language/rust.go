package language

import (
	"cmp"
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// cargoManifest is the part of Cargo.toml that a project without dependencies needs.
type cargoManifest struct {
	Package struct{ Name, Edition string }
	Lib     struct{ Name, Path string }

	folder string
}

// readCargoManifest returns an empty manifest if there is none.
func readCargoManifest(files []placedFile) (m cargoManifest) {
	if i := slices.IndexFunc(files, func(f placedFile) bool { return strings.EqualFold(path.Base(f.Path), "Cargo.toml") }); i >= 0 {
		_ = toml.Unmarshal(files[i].Content, &m) // the sources may build without it
		m.folder = path.Dir(files[i].Path)
	}
	return m
}

func cargoEdition(files []placedFile) string { return readCargoManifest(files).Package.Edition }

// cargoLibrary returns the name and the first file of a Cargo project's library, if the program uses it.
func cargoLibrary(files []placedFile) (name, root string) {
	m := readCargoManifest(files)
	name = strings.ReplaceAll(cmp.Or(m.Lib.Name, m.Package.Name), "-", "_")
	root = path.Join(m.folder, cmp.Or(m.Lib.Path, "src/lib.rs"))
	if !regexp.MustCompile(`^\w+$`).MatchString(name) || !slices.Contains(paths(files), root) {
		return "", ""
	}
	mention := regexp.MustCompile(`(^|[^:\w])` + name + `::|\b(use|crate)\s+` + name + `\b`)
	if !slices.ContainsFunc(files, func(f placedFile) bool { return f.Path != root && mention.Match(f.Content) }) {
		return "", ""
	}
	return name, root
}

// prepareRust builds that library.
func (a *attempt) prepareRust(ctx context.Context) error {
	name, root := cargoLibrary(a.files)
	if a.values["{library}"] = nil; name == "" {
		return nil
	}
	archive := tempFolder + "/lib" + name + ".rlib"
	a.values["{library}"] = []string{"--extern", name + "=" + archive}
	command := append(strings.Fields("rustc --edition {dialect} {flags} --crate-type rlib --crate-name"), name, "-o", archive, root)
	return a.execute(ctx, command, a.values)
}
