package totar

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"

	"github.com/bodgit/sevenzip"
	"github.com/nwaples/rardecode/v2"
	"github.com/ulikunitz/xz"
)

// Format is a kind of archive.
type Format string

// The formats. An xz file is taken to hold a tar.
const (
	XZ       Format = "xz"
	SevenZip Format = "7z"
	Rar      Format = "rar"
)

type rewriter func(out io.Writer, archive *bytes.Reader) error

func rewriters() map[Format]rewriter {
	return map[Format]rewriter{XZ: rewriteXZ, SevenZip: rewrite7z, Rar: rewriteRar}
}

func rewriteXZ(out io.Writer, archive *bytes.Reader) error {
	content, err := xz.NewReader(archive)
	if err == nil {
		_, err = io.Copy(out, content)
	}
	return err
}

var errEncrypted = errors.New("it is encrypted; unpack it and grade the folder")

func rewrite7z(out io.Writer, archive *bytes.Reader) error {
	entries, err := sevenzip.NewReader(archive, archive.Size())
	if hintsAtEncryption(err) {
		return errEncrypted
	} else if err != nil {
		return err
	}
	tarred := tar.NewWriter(out)
	for i, entry := range entries.File {
		err := write7zEntry(tarred, entry)
		if err != nil && (hintsAtEncryption(err) || startWith("a", archive, i) != startWith("b", archive, i)) {
			return errEncrypted
		} else if err != nil {
			return fmt.Errorf("%q: %w", entry.Name, err)
		}
	}
	return tarred.Close()
}

func write7zEntry(tarred *tar.Writer, entry *sevenzip.File) error {
	content, err := entry.Open()
	if err != nil {
		return err
	}
	sum := crc32.NewIEEE() // the library leaves this check to its callers
	if err := writeEntry(tarred, entry.Name, entry.Mode(), int64(entry.UncompressedSize), io.TeeReader(content, sum)); err != nil {
		return err
	}
	if entry.Mode().IsRegular() && entry.CRC32 != 0 && sum.Sum32() != entry.CRC32 {
		return errors.New("it has the wrong checksum")
	}
	return content.Close()
}

func hintsAtEncryption(err error) bool {
	failure, ok := errors.AsType[*sevenzip.ReadError](err)
	return ok && failure.Encrypted
}

// startWith returns how an entry of a 7z starts under a password. Where that depends on the password, the entry
// is encrypted: a wrong one can give rubbish without any error.
func startWith(password string, archive *bytes.Reader, entry int) string {
	entries, err := sevenzip.NewReaderWithPassword(archive, archive.Size(), password)
	if err != nil {
		return ""
	}
	content, err := entries.File[entry].Open()
	if err != nil {
		return err.Error()
	}
	defer content.Close()
	start, err := io.ReadAll(io.LimitReader(content, 16))
	return fmt.Sprint(string(start), err)
}

func rewriteRar(out io.Writer, archive *bytes.Reader) error {
	entries, err := rardecode.NewReader(archive)
	if err != nil {
		return err
	}
	tarred := tar.NewWriter(out)
	for {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return tarred.Close()
		} else if err != nil {
			return err
		}
		mode := entry.Mode()
		if entry.LinkType != rardecode.LinkTypeNone {
			mode = fs.ModeSymlink
		}
		if err := writeEntry(tarred, entry.Name, mode, entry.UnPackedSize, entries); err != nil {
			return err
		}
	}
}

// writeEntry writes whatever is neither a file nor a folder as a link that leads nowhere.
func writeEntry(tarred *tar.Writer, name string, mode fs.FileMode, size int64, content io.Reader) error {
	header := &tar.Header{Name: name, Typeflag: tar.TypeSymlink, Format: tar.FormatGNU}
	if mode.IsDir() {
		header.Typeflag = tar.TypeDir
	} else if mode.IsRegular() {
		header.Typeflag, header.Size = tar.TypeReg, size
	}
	err := tarred.WriteHeader(header)
	if err == nil && mode.IsRegular() {
		_, err = io.Copy(tarred, content)
	}
	return err
}
