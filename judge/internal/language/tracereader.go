package language

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/result"
)

// traceReader finds the lines of a program that its error stream names.
type traceReader struct {
	*trace
	program *Program
	files   map[traceName]int // their indexes in the recipe
	lines   map[int][]string  // of those files that have been quoted
}

// traceName is a file's path or, in Java, its package and its last name.
type traceName struct{ inPackage, file string }

// frame is a line of one of a recipe's files.
type frame struct{ file, line int }

func (p *Program) newTraceReader() *traceReader {
	r := &traceReader{p.Language().trace, p, map[traceName]int{}, map[int][]string{}}
	for i, f := range p.files {
		name := traceName{file: f.Path}
		if strings.Contains(r.frame, "<package>") {
			name = traceName{javaPackage(f.Content), path.Base(f.Path)}
		}
		r.files[name] = i
	}
	return r
}

// read returns the reports that have a frame in the program's files, in their order.
func (r *traceReader) read(stderr string) (findings []*finding) {
	const atEachEnd = 30
	starts := [][]int{{0}}
	if r.report != "" {
		starts = pattern(r.report).FindAllStringIndex(stderr, -1)
	}
	starts = append(starts, []int{len(stderr)})
	for i, start := range starts[:len(starts)-1] {
		if i >= atEachEnd && i < len(starts)-atEachEnd {
			continue
		}
		if f := r.readReport(stderr[start[0]:starts[i+1][0]]); f != nil {
			findings = append(findings, f)
		}
	}
	return findings
}

func (r *traceReader) readReport(report string) *finding {
	const mostParts, longestDetail, longestSource = 4, 400, 200
	var parts []string
	for _, match := range pattern(r.message).FindAllStringSubmatch(report, mostParts) {
		parts = append(parts, strings.Join(strings.Fields(strings.Join(match[1:], " ")), " "))
	}
	message := safetext.Clip(safetext.Line(strings.Join(parts, "; ")), longestDetail)
	k := slices.IndexFunc(r.kinds, func(k kind) bool { return regexp.MustCompile(k.sign).MatchString(message) })
	frames := r.ownFrames(report)
	if k < 0 || frames == nil {
		return nil
	}
	kind, at, times := r.kinds[k], frames[0], 0
	if kind.weight == recursion {
		at, times = commonest(frames) // the call that repeats, and not whatever came last
	}
	if times == 1 {
		kind.what = hugeFrame
	}
	source := r.quote(at)
	if source == "" || kind.unless != "" && pattern(kind.unless).MatchString(source) {
		return nil
	}
	return &finding{result.Fault{
		File: safetext.Line(r.program.files[at.file].ownPath), Line: at.line, Source: safetext.Clip(safetext.Line(source), longestSource),
		What: kind.what, Detail: message, NoRecursion: times == 1,
	}, at, kind.weight}
}

// ownFrames returns the frames of a report that lie in the program's files, the innermost first.
func (r *traceReader) ownFrames(report string) (frames []frame) {
	expression := pattern(r.frame)
	for _, match := range expression.FindAllStringSubmatch(report, -1) {
		groups := map[string]string{}
		for i, name := range expression.SubexpNames() {
			groups[name] += match[i]
		}
		name := groups["file"]
		if address, isURL := strings.CutPrefix(name, "file://"); isURL {
			name, _ = url.PathUnescape(address) // what cannot be read names no file
		}
		line, _ := strconv.Atoi(groups["line"]) // no source has as many lines as would not fit
		if file, isOwn := r.files[traceName{groups["package"], path.Clean(strings.ReplaceAll(name, `\`, "/"))}]; isOwn {
			frames = append(frames, frame{file, line})
		}
	}
	if r.outermostFirst {
		slices.Reverse(frames)
	}
	return frames
}

func commonest(frames []frame) (at frame, times int) {
	counts := map[frame]int{}
	for _, f := range frames {
		counts[f]++
	}
	at = slices.MaxFunc(frames, func(a, b frame) int { return counts[a] - counts[b] })
	return at, counts[at]
}

// quote returns a line as it was handed in, without its margins. It is ""
// if there is none, or if a directive gives the file's lines other numbers.
func (r *traceReader) quote(at frame) string {
	lines, known := r.lines[at.file]
	if !known {
		content := slices.Concat(r.program.source.Files, r.program.source.Extras)[at.file].Content
		if !pattern(`^[ \t]*#[ \t]*line[ \t]+\d+[ \t]*("|\r?$)|^//line \S+:\d`).Match(content) {
			lines = strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ").Replace(string(content)), "\n")
		}
		r.lines[at.file] = lines
	}
	if at.line < 1 || at.line > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[at.line-1])
}
