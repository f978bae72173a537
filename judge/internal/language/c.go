package language

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"slices"
)

const c23 = "gnu2x"

// inferredTypes asks for C23 if the files use auto, and only as C23 does. Earlier dialects take `auto d = 0.5` for an int.
func inferredTypes(files []placedFile) string {
	uses := regexp.MustCompile(`\bauto\b(\s+(?:const\s+)?\w+\s*=)?`)
	dialect := ""
	for _, f := range files {
		if !bytes.Contains(f.Content, []byte("auto")) {
			continue
		}
		for _, use := range uses.FindAllSubmatch(blankCommentsAndStrings(f.Content), -1) {
			if dialect = c23; use[1] == nil {
				return ""
			}
		}
	}
	return dialect
}

// prepareC has main return 0 wherever it returns no value, and gives C23's auto to compilers and dialects that lack it.
func (a *attempt) prepareC(context.Context) error {
	beforeC99 := regexp.MustCompile(`89|90|199409`).MatchString(a.result.Dialect)
	if !beforeC99 && inferredTypes(a.files) == c23 {
		a.values["{options}"] = append(a.values["{options}"], "-Dauto=__auto_type")
	}
	a.result.Lenience = slices.DeleteFunc(slices.Clone(a.values["{options}"]), regexp.MustCompile(`^-f.*error|^-W[^n]`).MatchString)
	return errors.Join(a.write(a.files[0].Path, withExitCode(a.files[0].Content, beforeC99)), a.prepareSanitizers())
}

// withExitCode rewrites main so that it exits with 0 where it returns no value: in `void main`, at a bare
// `return;`, and before C99 at its end. Otherwise the exit code would be whatever a register holds.
func withExitCode(code []byte, beforeC99 bool) []byte {
	code = bytes.Clone(code)
	blanked := blankCommentsAndStrings(code)
	for _, at := range regexp.MustCompile(`\bvoid\s+main\s*\(`).FindAllIndex(blanked, -1) {
		copy(code[at[0]:], "int ")
	}
	head := regexp.MustCompile(`\bmain\s*\([^()]*\)\s*(\w[^(){}]*;\s*)?\{`).FindIndex(blanked)
	if head == nil {
		return code
	}
	start, end := head[1], closingBrace(blanked, head[1])
	if end < 0 {
		return code
	}
	if beforeC99 {
		code = slices.Insert(code, end, []byte("return 0;")...)
	}
	for _, at := range slices.Backward(regexp.MustCompile(`\breturn\s*;`).FindAllIndex(blanked[start:end], -1)) {
		code = slices.Insert(code, start+at[0]+len("return"), ' ', '0')
	}
	return code
}

// closingBrace returns the end of the block whose inside begins at start, or -1.
func closingBrace(code []byte, start int) int {
	depth := 1
	for i := start; i < len(code); i++ {
		switch code[i] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

// blankCommentsAndStrings overwrites the comments and strings of C or Java code with spaces, so that a search sees only code.
func blankCommentsAndStrings(code []byte) []byte {
	commentOrString := regexp.MustCompile(`//[^\n\r]*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	return commentOrString.ReplaceAllFunc(code, func(text []byte) []byte { return bytes.Repeat([]byte(" "), len(text)) })
}
