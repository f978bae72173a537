package intake

import (
	"bytes"
	"path"
	"slices"

	"example.com/boxjudge/checker"
)

// choose finds the file in which the program starts. It applies one sign after
// another, the surest first, and passes over a sign that no remaining file has.
func (p project) choose() (*Source, error) {
	sources := project(matching(p, func(f *sourceFile) bool { return f.language != nil && f.listed.Size > 0 }))
	starts := sources.narrow(p.canStart).withoutCopies()
	best := starts.narrow((*sourceFile).acts)
	best = best.narrow(func(f *sourceFile) bool { return !f.side })
	best = best.narrow((*sourceFile).printsHeader)
	best = best.narrow(func(f *sourceFile) bool { return !best.hasMainThatUses(f) })
	best = best.narrow(func(f *sourceFile) bool { return signs().readsInput.Match(f.Content) })
	if len(best) != 1 {
		return nil, &Ungradable{checker.AmbiguousSubmission, "it is unclear which source is the program: " + best.names()}
	}
	main := best[0]
	compiled, extras := p.partsOf(main, starts)
	source := newSource(main.language, compiled, extras)
	rivals := project(matching(starts, func(f *sourceFile) bool {
		return f != main && (!f.side || f.printsHeader() && !main.printsHeader())
	}))
	if len(rivals) > 0 {
		source.Doubt = &Ungradable{checker.AmbiguousSubmission, project{main}.names() + " was taken for the program, but it could be " + rivals.names()}
	}
	return source, nil
}

func (p project) narrow(sign func(*sourceFile) bool) project {
	if having := matching(p, sign); len(having) > 0 {
		return having
	}
	return p
}

// withoutCopies keeps the file with the shortest path of those that are the same, as "a.c" and "a (1).c".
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

// canStart is true of a file with an entry, and of a script that nothing but tests imports.
func (p project) canStart(f *sourceFile) bool {
	if c := f.convention(); f.hasEntry || c.entry != nil && c.statement == nil {
		return f.hasEntry && !f.included
	}
	return path.Base(f.Path) != "__init__.py" && !slices.ContainsFunc(p, func(user *sourceFile) bool { return !user.side && slices.Contains(user.uses, f) })
}

// acts is false of a script that only defines things.
func (f *sourceFile) acts() bool {
	statement := f.convention().statement
	return f.hasEntry || statement == nil || statement.Match(f.Content)
}

// printsHeader looks for the line that every solution prints before an answer.
func (f *sourceFile) printsHeader() bool {
	return slices.ContainsFunc(f.reach(), func(part *sourceFile) bool { return signs().header.Match(part.Content) })
}

func (p project) hasMainThatUses(f *sourceFile) bool {
	return slices.ContainsFunc(p, func(user *sourceFile) bool {
		return slices.Contains([]string{"main", "__main__"}, user.stem()) && user.stem() != f.stem() && slices.Contains(user.reach(), f)
	})
}

// partsOf returns the files that go to the compiler, with main first, and those that only lie beside them.
// Tests and other programs are left out, unless main uses them.
func (p project) partsOf(main *sourceFile, starts project) (compiled, extras project) {
	c, used := main.convention(), main.reach()
	compiled = project{main}
	for _, f := range p {
		isUsed := slices.Contains(used, f)
		switch {
		case f == main:
		case f.language == nil:
			if c.isExtra(f.Path) && (isUsed || !f.side || main.side) {
				extras = append(extras, f)
			}
		case f.language != main.language && f.language.Name != c.accepts:
		case f.included:
			extras = append(extras, f)
		case f.hash == main.hash:
		case !isUsed && (f.side && !main.side || f.hasEntry || slices.Contains(starts, f) && f.acts()):
		case !c.linked && !isUsed || f.listed.Size == 0:
			extras = append(extras, f)
		default:
			compiled = append(compiled, f)
		}
	}
	if c.linked { // a copy would define everything twice
		compiled = compiled.withoutCopies()
	}
	return compiled, extras
}
