package language

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference/maze"
)

func newSource(l *Language, compiled, headers []sourceFile) *Source {
	s := &Source{Language: l, files: slices.Concat(compiled, headers), compiled: len(compiled)}
	var hashes []byte
	for i := range s.files {
		f := &s.files[i]
		hash := sha256.Sum256(f.content)
		hashes = append(hashes, hash[:]...)
		f.content = l.tidy(f.content)
	}
	if hash := sha256.Sum256(hashes); len(s.files) > 1 {
		hashes = hash[:]
	}
	s.SHA256 = hex.EncodeToString(hashes)
	s.rename()
	return s
}

// tidy removes a byte-order mark and a final Ctrl-Z. For a compiler that takes
// only UTF-8, each byte of another encoding becomes a letter of its own, which
// keeps comments harmless and identifiers distinct.
func (l *Language) tidy(code []byte) []byte {
	code, _ = io.ReadAll(maze.Decode(bytes.NewReader(code))) // decoding replaces what it cannot read
	code = bytes.TrimSuffix(code, []byte("\x1a"))
	namesItsEncoding := func() bool {
		return l.Name == cases.Python && regexp.MustCompile(`\A(.*\n)?[ \t]*#.*coding[:=]\s*[^\suU]`).Match(code)
	}
	if !l.needsUTF8 || utf8.Valid(code) || namesItsEncoding() {
		return code
	}
	const firstLetter = 0x4e00
	var text []byte
	for _, b := range code {
		if b < utf8.RuneSelf {
			text = append(text, b)
		} else {
			text = utf8.AppendRune(text, firstLetter+rune(b))
		}
	}
	return text
}

// rename gives a lone file a plain name. Several files keep theirs, and their places under the folder that holds them all.
func (s *Source) rename() {
	root, taken := commonFolder(s.files), map[string]bool{}
	for i := range s.files {
		f := &s.files[i]
		name, extension := strings.TrimPrefix(f.path, root), path.Ext(f.path)
		if i < s.compiled { // compilers go by the extension
			name, extension = strings.TrimSuffix(name, extension), strings.ToLower(extension)
			if !slices.Contains(s.Language.Extensions, extension) {
				extension = s.Language.Extensions[0]
			}
			name += extension
		}
		if s.Language.Name == cases.Java {
			name = javaFileName(f.content)
		} else if len(s.files) == 1 {
			name = "main" + extension
		}
		const longestName = 200
		if taken[name] || !filepath.IsLocal(name) || len(name) > longestName || strings.ContainsAny(name[:1], "-@") || safetext.Line(name) != name {
			name = fmt.Sprintf("source%d%s", i, extension)
		}
		f.path, taken[name] = name, true
	}
}

// commonFolder ends in a slash, or is empty.
func commonFolder(files []sourceFile) string {
	root, _ := path.Split(files[0].path)
	for _, f := range files {
		for !strings.HasPrefix(f.path, root) {
			root, _ = path.Split(strings.TrimSuffix(root, "/"))
		}
	}
	return root
}
