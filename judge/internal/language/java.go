package language

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// nameAfterClasses gives each file the name that javac demands: that of its public
// top-level type. A file without one keeps its own, if that could name a class.
func nameAfterClasses(files []placedFile) {
	for i, f := range files {
		own := regexp.MustCompile(`^[\pL_$][\pL\pN_$]*`).FindString(path.Base(f.ownPath))
		files[i].Path = cmp.Or(publicType(f.Content), own, "Main") + ".java"
	}
}

func publicType(code []byte) string {
	code = blankCommentsAndStrings(code)
	public := regexp.MustCompile(`\bpublic\s+(?:[\w-]+\s+)*?(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	depth, counted := 0, 0
	for _, match := range public.FindAllSubmatchIndex(code, -1) {
		between := code[counted:match[0]]
		depth, counted = depth+bytes.Count(between, []byte("{"))-bytes.Count(between, []byte("}")), match[0]
		if depth == 0 {
			return string(code[match[2]:match[3]])
		}
	}
	return ""
}

func javaPackage(code []byte) string {
	if match := regexp.MustCompile(`\bpackage\s+([^\s;]+)`).FindSubmatch(blankCommentsAndStrings(code)); match != nil {
		return string(match[1])
	}
	return ""
}

// javaClass is a built class that has a main method.
type javaClass struct {
	path  string   // without its extension
	texts []string // its constants, which include the name of its source
}

// findMainClass chooses the class to start. Of several it goes by the surest sign that any of them has.
func (a *attempt) findMainClass(built fs.FS) error {
	classes, source := classesWithMain(built), path.Base(a.files[0].Path)
	if len(classes) == 0 {
		a.fail("no class has a method `public static void main(String[] args)`")
		return nil
	}
	for _, sign := range []func(javaClass) bool{
		func(c javaClass) bool { return slices.Contains(c.texts, source) },
		func(c javaClass) bool { return path.Base(c.path)+".java" == source },
		func(c javaClass) bool { return path.Base(c.path) == "Main" },
		func(c javaClass) bool { return slices.Contains(c.texts, "Ljava/io/InputStream;") }, // the type of System.in
		func(c javaClass) bool { return strings.Contains(strings.Join(c.texts, "\n"), "Maze #") },
	} {
		if slices.ContainsFunc(classes, sign) {
			classes = slices.DeleteFunc(classes, func(c javaClass) bool { return !sign(c) })
		}
	}
	if len(classes) > 1 {
		return fmt.Errorf("it is unclear which class is the program: %s and %s both have a main method", classes[0].path, classes[1].path)
	}
	a.result.Class = strings.ReplaceAll(classes[0].path, "/", ".")
	return nil
}

func classesWithMain(built fs.FS) (classes []javaClass) {
	_ = fs.WalkDir(built, ".", func(name string, entry fs.DirEntry, err error) error {
		if class, isClass := strings.CutSuffix(name, ".class"); isClass && err == nil && entry.Type().IsRegular() {
			content, _ := fs.ReadFile(built, name) // storing the build reports a file that cannot be read
			if texts, methods := readClass(content); slices.Contains(methods, "main([Ljava/lang/String;)V") || slices.Contains(methods, "main()V") {
				classes = append(classes, javaClass{class, texts})
			}
		}
		return nil
	})
	return classes
}

// classFile reads the format of chapter 4 of the JVM specification. Past the end it reads zeros.
type classFile struct{ bytes.Buffer }

func (c *classFile) number(size int) int {
	var word [4]byte
	copy(word[4-size:], c.Next(size))
	return int(binary.BigEndian.Uint32(word[:]))
}

func readClass(content []byte) (constants, methods []string) {
	c := &classFile{*bytes.NewBuffer(content)}
	c.Next(8) // magic and version
	texts := c.constants()
	c.Next(6)               // flags, this class and its parent
	c.Next(2 * c.number(2)) // interfaces
	c.members(texts)        // fields
	return slices.Collect(maps.Values(texts)), c.members(texts)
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
