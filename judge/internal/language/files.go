package language

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
)

type opener func() (io.ReadCloser, error)

func fromBytes(content []byte) opener {
	return func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }
}

func copyFile(to io.Writer, open opener) error {
	from, err := open()
	if err != nil {
		return err
	}
	defer from.Close()
	_, err = io.Copy(to, from)
	return err
}

// The modes of folders that a sandbox uses. It may run under another uid, so they are open
// to all, whatever the user's umask is. Their parents are private.
const (
	openToRead  os.FileMode = 0o755
	openToWrite os.FileMode = 0o777
)

func makeFolder(parent, prefix string, mode os.FileMode) (string, error) {
	dir, err := os.MkdirTemp(parent, prefix)
	if err != nil {
		return "", err
	}
	return dir, os.Chmod(dir, mode)
}

func makeSubfolders(dir, name string, mode os.FileMode) error {
	path := filepath.Join(dir, name)
	if _, err := os.Stat(path); err == nil || name == "." {
		return err
	}
	return errors.Join(makeSubfolders(dir, filepath.Dir(name), mode), os.Mkdir(path, mode), os.Chmod(path, mode))
}

// place writes a file that a box can read and execute.
func place(dir, name string, open opener) error {
	if err := makeSubfolders(dir, filepath.Dir(name), openToRead); err != nil {
		return err
	}
	// A process forked now would inherit the open file, and executing it would then fail as "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	file, err := os.OpenFile(filepath.Join(dir, name), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, openToRead)
	if err != nil {
		return err
	}
	return errors.Join(copyFile(file, open), file.Chmod(openToRead), file.Close())
}
