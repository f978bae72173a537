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

func rewrite7z(out io.Writer, archive *bytes.Reader) (err error) {
	defer func() {
		if failure, ok := errors.AsType[*sevenzip.ReadError](err); ok && failure.Encrypted {
			err = errors.New("it is encrypted")
		}
	}()
	entries, err := sevenzip.NewReader(archive, archive.Size())
	if err != nil {
		return err
	}
	tarred := tar.NewWriter(out)
	for _, entry := range entries.File {
		content, err := entry.Open()
		if err != nil {
			return err
		}
		sum := crc32.NewIEEE() // the library leaves this check to its callers
		if err := writeEntry(tarred, entry.Name, entry.Mode(), int64(entry.UncompressedSize), io.TeeReader(content, sum)); err != nil {
			return err
		}
		if entry.Mode().IsRegular() && entry.CRC32 != 0 && sum.Sum32() != entry.CRC32 {
			return fmt.Errorf("%q has the wrong checksum", entry.Name)
		}
		if err := content.Close(); err != nil {
			return err
		}
	}
	return tarred.Close()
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
