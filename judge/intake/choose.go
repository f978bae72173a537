package intake

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/boxjudge/checker"
)

// choose finds the file in which the program starts, and returns it with the files that go with
// it. It narrows the candidates by one sign after another, the surest first.
func (p project) choose() (*Source, error) {
	sources := matching(p, func(f *sourceFile) bool { return f.language != nil && f.listed.Size > 0 })
	starts := sources.narrow(p.canStart).withoutCopies()
	best := starts.narrow((*sourceFile).acts)
	best = best.narrow(func(f *sourceFile) bool { return !f.isTest && !f.isTool })
	best = best.narrow(p.printsHeader)
	best = best.narrow(best.notUsedByMain())
	best = best.narrow(func(f *sourceFile) bool { return signs().readsInput.Match(f.Content) })
	if len(best) != 1 {
		return nil, &Ungradable{checker.AmbiguousSubmission, "it is unclear which source is the program: " + best.names()}
	}
	main := best[0]
	compiled, extras := p.partsOf(main, starts)
	source := newSource(main.language, compiled, extras)
	source.parts = matching(inUse(compiled, extras), func(f *sourceFile) bool { return f == main || !slices.Contains(starts, f) })
	return source, nil
}

// inUse leaves out the extras that no part of the program names, unless the build looks for them by itself.
func inUse(compiled, extras project) project {
	used := map[*sourceFile]bool{}
	for _, f := range slices.Concat(compiled, extras) {
		if slices.Contains(compiled, f) || slices.Contains(compiled[0].convention().extras, strings.ToLower(path.Base(f.Path))) {
			maps.Copy(used, f.reach())
		}
	}
	return matching(slices.Concat(compiled, extras), func(f *sourceFile) bool { return used[f] })
}

// narrow keeps the files that have a sign, or all of them if none has it.
func (p project) narrow(sign func(*sourceFile) bool) project {
	if having := matching(p, sign); len(having) > 0 {
		return having
	}
	return p
}

// withoutCopies drops copies, such as "a (1).c" beside "a.c". Of files with the
// same content it keeps the one with the shortest path.
func (p project) withoutCopies() (distinct project) {
	for _, f := range p {
		i := slices.IndexFunc(distinct, func(other *sourceFile) bool { return bytes.Equal(f.Content, other.Content) })
		if i < 0 {
			distinct = append(distinct, f)
		} else if len(f.Path) < len(distinct[i].Path) {
			distinct[i] = f
		}
	}
	return distinct
}

// canStart reports whether a program could start in the file: it has an entry
// such as main, or is a script that only tests import.
func (p project) canStart(f *sourceFile) bool {
	if f.hasEntry || f.convention().needsEntry() {
		return f.hasEntry
	}
	return path.Base(f.Path) != "__init__.py" &&
		!slices.ContainsFunc(p, func(user *sourceFile) bool { return !user.isTest && slices.Contains(user.uses, f) })
}

// acts reports whether running the file would do anything. A script that only defines things would not.
func (f *sourceFile) acts() bool {
	statement := f.convention().statement
	return f.hasEntry || statement == nil || statement.Match(f.Content)
}

// printsHeader looks for the "Maze #" that every solution prints, in all the code that could run with the file.
func (p project) printsHeader(f *sourceFile) bool {
	used := f.reach()
	return slices.ContainsFunc(p, func(part *sourceFile) bool {
		isLibrary := part.language == f.language && f.convention().needsEntry() && !part.hasEntry && !part.isTest
		return part.hasHeader && (used[part] || isLibrary)
	})
}

// notUsedByMain returns a test that rules out the helpers of a file named "main".
func (p project) notUsedByMain() func(*sourceFile) bool {
	isMain := func(f *sourceFile) bool { return slices.Contains([]string{"main", "Main", "__main__"}, f.stem()) }
	var helpers []map[*sourceFile]bool
	for _, main := range matching(p, isMain) {
		helpers = append(helpers, main.reach())
	}
	return func(f *sourceFile) bool {
		return isMain(f) || !slices.ContainsFunc(helpers, func(used map[*sourceFile]bool) bool { return used[f] })
	}
}

// partsOf returns the files that go to the compiler, with main first, and those that only lie beside them.
func (p project) partsOf(main *sourceFile, starts project) (compiled, extras project) {
	c, used := main.convention(), main.reach()
	parts := matching(p, func(f *sourceFile) bool {
		switch {
		case f.isTest && !main.isTest && !used[f]:
			return false
		case f.language == nil:
			return c.isExtra(f.Path)
		case !main.canUse(f) || f.listed.Size > 0 && f.hash == main.hash || slices.Contains(f.includes, main):
			return false
		}
		isOtherProgram := f.hasEntry || !c.needsEntry() && slices.Contains(starts, f) && f.acts()
		return used[f] || !isOtherProgram
	})
	for _, f := range parts {
		isIncluded := slices.Contains(main.includes, f) || slices.ContainsFunc(parts, func(user *sourceFile) bool { return slices.Contains(user.includes, f) })
		if f.language == nil || f.listed.Size == 0 || isIncluded || !c.linked && !used[f] {
			extras = append(extras, f)
		} else {
			compiled = append(compiled, f)
		}
	}
	if c.linked { // a copy would define everything twice
		compiled = compiled.withoutCopies()
	}
	return slices.Insert(compiled, 0, main), extras
}
