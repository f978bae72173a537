package intake

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"golang.org/x/text/encoding"
)

// listZip lists the files of a zip. It unpacks nothing, so a file that is never chosen costs nothing, whatever its size.
func listZip(content io.ReaderAt, size int64, enc encoding.Encoding) ([]File, error) {
	archive, err := zip.NewReader(content, size)
	if errors.Is(err, zip.ErrFormat) {
		return nil, unreadablef("the archive is cut short, or is not a valid zip, tar, 7z or rar")
	} else if archive == nil {
		return nil, damaged(err)
	}
	if !slices.ContainsFunc(archive.File, func(entry *zip.File) bool { return entry.UncompressedSize64 > 0 && whyClosed(entry) == nil }) {
		if i := slices.IndexFunc(archive.File, func(entry *zip.File) bool { return entry.UncompressedSize64 > 0 }); i >= 0 {
			return nil, whyClosed(archive.File[i])
		}
	}
	var files listing
	for _, entry := range archive.File {
		// The reader fails on a file that is larger than declared, so declared sizes can be trusted.
		const larger = 1 << 40 // than any limit, yet sums cannot overflow
		file := File{Path: entryName(entry.Name, !entry.NonUTF8, enc), Size: int64(min(entry.UncompressedSize64, larger)), folder: entry.Mode().IsDir()}
		if err := whyClosed(entry); err != nil {
			file.Open = failingOpen(err)
		} else if entry.Mode()&fs.ModeSymlink == 0 {
			file.Open = blamingArchive(entry.Open)
		}
		if _, err := files.addEntry(file); err != nil {
			return nil, err
		}
	}
	return files.sorted(), nil
}

// whyClosed returns the reason why an entry cannot be read, if its header shows one.
func whyClosed(entry *zip.File) error {
	switch {
	case entry.Flags&1 != 0:
		return unreadablef("it is encrypted; unpack the archive and grade the folder")
	case entry.Method != zip.Store && entry.Method != zip.Deflate:
		names := map[uint16]string{9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "xz", 98: "PPMd"}
		return unreadablef("it is compressed by %s, and in a zip only Deflate is read; unpack the archive and grade the folder",
			cmp.Or(names[entry.Method], fmt.Sprint("method ", entry.Method)))
	}
	return nil
}

// blamingArchive passes the errors of opening and reading an entry through [damaged].
func blamingArchive(open func() (io.ReadCloser, error)) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) {
		entry, err := open()
		if err != nil {
			return nil, damaged(err)
		}
		return blamingReader{entry}, nil
	}
}

type blamingReader struct{ io.ReadCloser }

func (r blamingReader) Read(buffer []byte) (int, error) {
	n, err := r.ReadCloser.Read(buffer)
	if !errors.Is(err, io.EOF) {
		err = damaged(err)
	}
	return n, err
}
