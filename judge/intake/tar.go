package intake

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"example.com/boxjudge/judge/intake/internal/totar"
)

const (
	tarBlock = 512
	// mostCached bounds the small files that are kept in memory for one student.
	mostCached = 256 << 20
)

var errTooLarge = unreadablef("the archive unpacks to more than %d MiB", maxUnpackedBytes>>20)

// streamFormat is a kind of archive that must be read from its start. Each is read as a tar.
type streamFormat struct {
	magic  string
	offset int // of the magic
	asTar  func(content []byte) (io.ReadCloser, error)
}

// Init must be the first call of main or TestMain, if judge.Init is not. Without it
// xz, 7z and rar archives give an error, since a helper process unpacks them.
func Init() { totar.Init() }

func streamFormatOf(start []byte) *streamFormat {
	formats := []streamFormat{
		{"ustar", 257, func(content []byte) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }},
		{"\x1f\x8b", 0, func(content []byte) (io.ReadCloser, error) { return gzip.NewReader(bytes.NewReader(content)) }},
		{"BZh", 0, func(content []byte) (io.ReadCloser, error) {
			return io.NopCloser(bzip2.NewReader(bytes.NewReader(content))), nil
		}},
		{"\xfd7zXZ\x00", 0, totar.XZ.Convert},
		{"7z\xbc\xaf\x27\x1c", 0, totar.SevenZip.Convert},
		{"Rar!\x1a\x07", 0, totar.Rar.Convert},
		{"\x28\xb5\x2f\xfd", 0, func([]byte) (io.ReadCloser, error) {
			return nil, unreadablef("it is compressed by Zstandard, which is not read; unpack it and grade the folder")
		}},
	}
	i := slices.IndexFunc(formats, func(f streamFormat) bool { return bytes.HasPrefix(start[min(f.offset, len(start)):], []byte(f.magic)) })
	if i < 0 || bytes.HasPrefix(start, []byte("PK\x03\x04")) { // a zip may hold a tar as it is
		return nil
	}
	return &formats[i]
}

// listTar lists the files of a tar, which can only be read from its start. It keeps small files in memory. Of a large one
// it keeps enough to tell an executable from a log, and reads the archive again if more is wanted.
func (u *unpacking) listTar(open func() (io.ReadCloser, error)) ([]File, error) {
	stream, err := open()
	if err != nil {
		return nil, damaged(err)
	}
	defer stream.Close()
	var files listing
	counted := bufio.NewReader(&countingReader{stream, &u.streamed})
	start, err := counted.Peek(tarBlock)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, damaged(err)
	}
	if !startsATar(start) {
		return nil, unreadablef("it is one compressed file, with no tar in it; unpack it and grade that file")
	}
	archive := tar.NewReader(counted)
	for index := 0; ; index++ {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, damaged(err)
		}
		if header.Size > maxUnpackedBytes-u.streamed+int64(counted.Buffered()) {
			return nil, File{Path: header.Name}.named(errTooLarge)
		}
		if err := u.addTarEntry(&files, header, archive, func() (io.ReadCloser, error) { return openTarEntry(open, index) }); err != nil {
			return nil, damaged(err)
		}
	}
	var rest padding
	if _, err = io.Copy(&rest, counted); rest.hasContent { // checksums are verified at the end
		files.addStandIn(File{Path: "the rest of the tar", unread: "it comes after the mark of its end"})
	}
	return files.sorted(), damaged(err)
}

// padding takes what follows the end of a tar, which should be zeros. Two tars in one file have more there.
type padding struct{ hasContent bool }

func (p *padding) Write(data []byte) (int, error) {
	p.hasContent = p.hasContent || bytes.Count(data, []byte{0}) < len(data)
	return len(data), nil
}

// startsATar takes the first block. The oldest tars have no magic, and are known by a valid header.
func startsATar(block []byte) bool {
	_, err := tar.NewReader(bytes.NewReader(block)).Next()
	return err == nil || errors.Is(err, io.EOF) || bytes.Contains(block, []byte("ustar"))
}

func (u *unpacking) addTarEntry(files *listing, header *tar.Header, content io.Reader, again func() (io.ReadCloser, error)) error {
	if header.Typeflag == tar.TypeXGlobalHeader {
		return nil
	}
	name := entryName(header.Name, utf8.ValidString(header.Name), u.encoding)
	listed, err := files.addEntry(File{Path: name, Size: header.Size, folder: header.Typeflag == tar.TypeDir})
	if !listed {
		return err
	}
	kept := max(0, header.Size)
	if kept > maxSourceBytes {
		kept = tarBlock
	}
	if u.cached += tarBlock + int64(len(name)) + kept; u.cached > mostCached {
		return unreadablef("its files of up to %d MiB come to more than %d MiB", maxSourceBytes>>20, mostCached>>20)
	}
	if !slices.Contains([]byte{tar.TypeReg, tar.TypeCont, tar.TypeGNUSparse}, header.Typeflag) {
		return nil
	}
	start, file := make([]byte, kept), &files.files[len(files.files)-1]
	if kept < header.Size {
		file.Open, file.start = blamingArchive(again), start
	} else {
		file.Open = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(start)), nil }
	}
	_, err = io.ReadFull(content, start)
	return err
}

func openTarEntry(open func() (io.ReadCloser, error), index int) (io.ReadCloser, error) {
	stream, err := open()
	if err != nil {
		return nil, err
	}
	archive := tar.NewReader(stream)
	for range index + 1 {
		if _, err := archive.Next(); err != nil {
			return nil, errors.Join(err, stream.Close())
		}
	}
	return struct {
		io.Reader
		io.Closer
	}{archive, stream}, nil
}

// countingReader refuses to go on once the total is past maxUnpackedBytes.
type countingReader struct {
	io.Reader
	total *int64
}

func (r *countingReader) Read(buffer []byte) (int, error) {
	n, err := r.Reader.Read(buffer)
	if *r.total += int64(n); *r.total > maxUnpackedBytes {
		return 0, errTooLarge
	}
	return n, err
}
