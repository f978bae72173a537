package intake_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"example.com/boxjudge/judge/intake"
)

const handInSource = "int main() {}\n"

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func link(name string) entry {
	e := holding(name, "main.c")
	e.SetMode(fs.ModeSymlink)
	return e
}

func tarred(entries ...entry) string {
	var data bytes.Buffer
	archive := tar.NewWriter(&data)
	for _, e := range entries {
		header := &tar.Header{Name: e.Name, Size: int64(len(e.content))}
		if e.Mode()&fs.ModeSymlink != 0 {
			header = &tar.Header{Name: e.Name, Typeflag: tar.TypeSymlink, Linkname: e.content}
		}
		_ = archive.WriteHeader(header)
		_, _ = archive.Write([]byte(e.content))
	}
	_ = archive.Close()
	return data.String()
}

func gzipped(content string) string {
	var data bytes.Buffer
	packed, _ := gzip.NewWriterLevel(&data, gzip.BestSpeed)
	_, _ = packed.Write([]byte(content))
	_ = packed.Close()
	return data.String()
}

// handIns gives one project in each kind of archive: a source, an empty header, a link, and litter.
func handIns(t testing.TB) map[string]string {
	t.Helper()
	project := []entry{holding("hw/main.c", handInSource), holding("hw/empty.h", ""), link("hw/link.c"), holding("hw/.git/HEAD", "x")}
	return map[string]string{
		"hw.zip": zipped(project...), "hw.tar": tarred(project...), "hw.TGZ": gzipped(tarred(project...)),
		"hw.tar.bz2": fixture(t, "hand-in.tar.bz2"), "hw.tar.xz": fixture(t, "hand-in.tar.xz"),
		"hw.7z": fixture(t, "hand-in.7z"), "hw.rar": fixture(t, "hand-in.rar"),
		"renamed.zip": fixture(t, "hand-in.rar"), "twice.zip": zipped(holding("hw.tar", tarred(project...))),
	}
}

// filesOf lists a student's archive, and reads every file.
func filesOf(t testing.TB, name, data string) (contents map[string]string, err error) {
	t.Helper()
	class, err := intake.Read([]string{saved(t, "class.zip", zipped(holding("a/"+name, data), holding("b.c", "")))}, intake.Options{})
	if err != nil || len(class.Submissions) != 2 {
		t.Fatalf("%s stopped the class: %v", name, err)
	}
	defer class.Close()
	files, err := class.Submissions[0].Files()
	contents = map[string]string{}
	for _, f := range files {
		if contents[f.Path] = "not read"; f.Open != nil {
			content, readErr := f.Read(f.Size)
			contents[f.Path], err = string(content), errors.Join(err, readErr)
		}
	}
	return contents, err
}

func TestEveryKindOfArchiveGivesTheSameFiles(t *testing.T) {
	want := fmt.Sprint(map[string]string{"hw/main.c": handInSource, "hw/empty.h": "", "hw/link.c": "not read", "hw/.git": "not read"})
	for name, data := range handIns(t) {
		if got, err := filesOf(t, name, data); fmt.Sprint(got) != want || err != nil {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
		if _, err := filesOf(t, name, data[:len(data)*2/5]); !isRefusal(err) {
			t.Errorf("a part of %s: got %v", name, err)
		}
	}
}

func TestAClassMayComeAsAnyArchive(t *testing.T) {
	class := saved(t, "class.tar.gz", gzipped(tarred(named("./class/a.c", "./class/b/b.c")...)))
	wantOutline(t, "a tar", intake.Options{}, []string{class}, []string{"a.c: a.c", "b: b.c"})
	wantOutline(t, "one damaged hand-in among paths", intake.Options{Single: true}, []string{saved(t, "a.zip", "half"), class},
		[]string{"a.zip: refused", "class.tar.gz: class/a.c class/b/b.c"})
}

func TestALargeFileInATarIsReadOnDemand(t *testing.T) {
	large := strings.Repeat("0123456789", intake.MaxSourceBytes/10+1)
	got, err := filesOf(t, "hw.tgz", gzipped(tarred(holding("a.c", handInSource), holding("large", large), holding("z.c", handInSource))))
	if got["large"] != large || got["z.c"] != handInSource || err != nil {
		t.Errorf("got %d bytes, %v", len(got["large"]), err)
	}
}

// withDictionary changes the memory that the first block of an xz file asks for, to 2 GiB.
func withDictionary(xz string) string {
	const blockStart, twoGiB = 12, 38
	data := []byte(xz)
	header := data[blockStart : blockStart+4*int(data[blockStart])]
	header[bytes.Index(header, []byte{0x21, 1})+2] = twoGiB
	binary.LittleEndian.PutUint32(data[blockStart+len(header):], crc32.ChecksumIEEE(header))
	return string(data)
}

// withMethod changes the compression method that a zip's directory gives for its first entry.
func withMethod(archive string, method byte) string {
	data := []byte(archive)
	data[strings.Index(archive, "PK\x01\x02")+10] = method
	return string(data)
}

func tarHeader(name string, size int64) string {
	var header bytes.Buffer
	_ = tar.NewWriter(&header).WriteHeader(&tar.Header{Name: name, Size: size})
	return header.String()
}

func TestABadArchiveCostsOnlyItsStudent(t *testing.T) {
	for _, row := range []struct{ name, data, want string }{
		{"out.zip", zipped(named("../x.c")...), "leads out"},
		{"out.tar", tarred(named("/x.c")...), "leads out"},
		{"locked.zip", zipped(entry{zip.FileHeader{Name: "a.c", Flags: 1}, "x"}), "encrypted"},
		{"locked.7z", fixture(t, "encrypted.7z"), "encrypted"},
		{"stored.7z", fixture(t, "encrypted-stored.7z"), "encrypted"},
		{"main.c.gz", gzipped(handInSource), `"main.c.gz": it is one compressed file`},
		{"long.c.gz", gzipped(strings.Repeat(handInSource, 99)), "one compressed file"},
		{"cut.tar.gz", gzipped(tarred(holding("a.c", handInSource)))[:30], "unexpected EOF"},
		{"lzma.zip", withMethod(zipped(holding("a.c", handInSource)), 14), `"lzma.zip": it is compressed by LZMA`},
		{"hw.tar.zst", "\x28\xb5\x2f\xfd", "Zstandard"},
		{"huge.tgz", gzipped(tarHeader("log", intake.MaxUnpackedBytes+1)), `"log": the archive unpacks to more than`},
		{"changed.rar", strings.Replace(fixture(t, "hand-in.rar"), "int main", "int mein", 1), "checksum"},
		{"greedy.tar.xz", withDictionary(fixture(t, "hand-in.tar.xz")), "more than 1024 MiB of memory"},
		{"text.7z", handInSource, "not a valid zip, tar, 7z or rar"},
	} {
		if _, err := filesOf(t, row.name, row.data); !isRefusal(err) || !strings.Contains(err.Error(), row.want) {
			t.Errorf("%s: got %v, want %s", row.name, err, row.want)
		}
	}
}

func TestATarIsNotUnpackedPastTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it unpacks a gibibyte")
	}
	bomb := gzipped(tarHeader("log", 1)) + strings.Repeat(gzipped(strings.Repeat("\x00", 1<<20)), intake.MaxUnpackedBytes>>20+1)
	if _, err := filesOf(t, "hw.tgz", bomb); !isRefusal(err) || !strings.Contains(err.Error(), "unpacks to more than") {
		t.Error(err)
	}
}

func TestUnsafeClassesAreRefused(t *testing.T) {
	for data, want := range map[string]string{
		zipped(named("a/../../x.c")...):                           "leads out",
		zipped(named("/x.c")...):                                  "leads out",
		zipped(named(`C:\x.c`)...):                                "leads out",
		zipped(entry{zip.FileHeader{Name: "a.c", Flags: 1}, "x"}): "is encrypted",
		"half a download":                                         "not a valid zip",
	} {
		if _, err := outline(intake.Options{}, saved(t, "class.zip", data)); !isRefusal(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestNamesInZips(t *testing.T) {
	// In GBK the second byte of the first character is that of a backslash.
	class := []string{saved(t, "class.zip", zipped(append(named("/", "\x81\\\xd2\xbb.c", "\x81\\\xb6\xfe\\a.c", "\x1b[2J.c", "é.c"), link("link.c"))...))}
	wantOutline(t, "CP437 by default", intake.Options{}, class,
		[]string{`\x1b[2J.c: ` + "\x1b[2J.c", "link.c: link.c@", "é.c: é.c", `ü\╢■\a.c: ü\╢■\a.c`, `ü\╥╗.c: ü\╥╗.c`})
	wantOutline(t, "a name that is marked as UTF-8 stays so", intake.Options{Encoding: simplifiedchinese.GBK}, class,
		[]string{`\x1b[2J.c: ` + "\x1b[2J.c", "link.c: link.c@", "é.c: é.c", "乗一.c: 乗一.c", "乗二: a.c"})
}

func FuzzArchive(f *testing.F) {
	f.Add(zipped(named("w/Student_1_assignsubmission_file/a.c", "w/b_1_2_c.c", "w/d/")...))
	f.Add(zipped(named("a_1_2_3_a-1.c", "anon_aB3xZ_4_b.c", "h_a"+monday+".txt", "1-2 - A - Jan 1, 2000 104 PM/a.c")...))
	for _, data := range handIns(f) {
		f.Add(data)
	}
	path := filepath.Join(f.TempDir(), "class.zip")
	f.Fuzz(func(t *testing.T, data string) {
		if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
		class, err := intake.Read([]string{path}, intake.Options{})
		if err != nil {
			return
		}
		defer class.Close()
		names := map[string]bool{"": true}
		for _, s := range class.Submissions {
			files, _ := s.Files()
			for _, file := range files {
				if file.Open == nil {
					continue
				}
				if content, _ := file.Read(100); len(content) > 100 {
					t.Fatalf("%q has %d bytes", file.Path, len(content))
				}
				if strings.Contains("/"+file.Path+"/", "/../") {
					t.Fatalf("%q leads out", file.Path)
				}
			}
			if names[s.Name] {
				t.Fatalf("the name %q is empty or taken", s.Name)
			}
			names[s.Name] = true
		}
	})
}
