package language

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// javaFileName returns the name that javac demands: that of the public top-level type.
func javaFileName(f File) string {
	commentOrString := regexp.MustCompile(`//[^\n\r]*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`)
	code := commentOrString.ReplaceAll(f.Content, []byte(" "))
	public := regexp.MustCompile(`\bpublic\s+(?:[\w-]+\s+)*?(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	depth, counted := 0, 0
	for _, match := range public.FindAllSubmatchIndex(code, -1) {
		between := code[counted:match[0]]
		depth, counted = depth+bytes.Count(between, []byte("{"))-bytes.Count(between, []byte("}")), match[0]
		if depth == 0 {
			return string(code[match[2]:match[3]]) + ".java"
		}
	}
	return "Main.java"
}

// javaMainClass returns a class that has a main method, or "". Of several it
// prefers the one that the source is named after, and then Main.
func javaMainClass(built fs.FS, sourceName string) string {
	var classes []string
	_ = fs.WalkDir(built, ".", func(name string, entry fs.DirEntry, err error) error {
		if class, isClass := strings.CutSuffix(name, ".class"); isClass && err == nil && entry.Type().IsRegular() {
			if content, err := fs.ReadFile(built, name); err == nil && hasMainMethod(content) {
				classes = append(classes, class)
			}
		}
		return nil
	})
	if len(classes) == 0 {
		return ""
	}
	chosen := -1
	for _, wanted := range []string{strings.TrimSuffix(sourceName, ".java"), "Main"} {
		if chosen < 0 {
			chosen = slices.IndexFunc(classes, func(class string) bool { return path.Base(class) == wanted })
		}
	}
	return strings.ReplaceAll(classes[max(chosen, 0)], "/", ".")
}

// classFile reads the format of chapter 4 of the JVM specification. Past the end it reads zeros.
type classFile struct{ bytes.Buffer }

func (c *classFile) number(size int) int {
	var word [4]byte
	copy(word[4-size:], c.Next(size))
	return int(binary.BigEndian.Uint32(word[:]))
}

func hasMainMethod(content []byte) bool {
	c := &classFile{*bytes.NewBuffer(content)}
	c.Next(8) // magic and version
	texts := c.constants()
	c.Next(6)               // flags, this class and its parent
	c.Next(2 * c.number(2)) // interfaces
	c.members(texts)        // fields
	methods := c.members(texts)
	return slices.Contains(methods, "main([Ljava/lang/String;)V") || slices.Contains(methods, "main()V")
}

// constants returns the texts of the constant pool by their index.
func (c *classFile) constants() map[int]string {
	const utf8, long, double = 1, 5, 6
	sizes := map[int]int{3: 4, 4: 4, long: 8, double: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}
	texts := map[int]string{}
	for i, count := 1, c.number(2); i < count; i++ {
		tag := c.number(1)
		c.Next(sizes[tag])
		switch tag {
		case utf8:
			texts[i] = string(c.Next(c.number(2)))
		case long, double:
			i++
		}
	}
	return texts
}

// members returns the name and descriptor of each field or method.
func (c *classFile) members(texts map[int]string) (members []string) {
	for range c.number(2) {
		c.Next(2) // flags
		members = append(members, texts[c.number(2)]+texts[c.number(2)])
		for range c.number(2) { // attributes
			c.Next(2)
			c.Next(c.number(4))
		}
	}
	return members
}
