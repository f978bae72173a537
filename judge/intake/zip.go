package intake

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"slices"

	"golang.org/x/text/encoding"
)

// listZip lists the files of a zip. It unpacks nothing, so a file that is never chosen costs nothing, whatever its size.
func listZip(content io.ReaderAt, size int64, enc encoding.Encoding) ([]File, error) {
	archive, err := zip.NewReader(content, size)
	if errors.Is(err, zip.ErrFormat) {
		return nil, refusal("the archive is cut short, or is not a valid zip, tar, 7z or rar")
	} else if archive == nil {
		return nil, damaged(err)
	}
	isEncrypted := func(entry *zip.File) bool { return entry.Flags&1 != 0 }
	if slices.ContainsFunc(archive.File, isEncrypted) &&
		!slices.ContainsFunc(archive.File, func(entry *zip.File) bool { return !isEncrypted(entry) && entry.UncompressedSize64 > 0 }) {
		return nil, encryptedArchive
	}
	var files listing
	for _, entry := range archive.File {
		// The reader fails on a file that is larger than declared, so declared sizes can be trusted.
		const larger = 1 << 40 // than any limit, yet sums cannot overflow
		file := File{Path: entryName(entry.Name, !entry.NonUTF8, enc), Size: int64(min(entry.UncompressedSize64, larger)), folder: entry.Mode().IsDir()}
		if isEncrypted(entry) {
			file.Open = failingOpen(encryptedArchive)
		} else if entry.Mode()&fs.ModeSymlink == 0 {
			file.Open = blamingArchive(entry.Open)
		}
		if _, err := files.add(file); err != nil {
			return nil, err
		}
	}
	sortByPath(files)
	return files, nil
}

// blamingArchive marks the errors of opening and reading an entry as [ErrRefused].
func blamingArchive(open func() (io.ReadCloser, error)) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) {
		entry, err := open()
		if errors.Is(err, zip.ErrAlgorithm) {
			return nil, refusal("the zip is compressed by a method other than Deflate; unpack it and grade the folder")
		} else if err != nil {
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
