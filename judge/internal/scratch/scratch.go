// Package scratch makes temporary folders that do not pile up when their makers are killed.
//
// A folder holds a file that its maker keeps locked. The system gives up a lock however a process
// ends, so a folder whose file can be locked has been left behind.
package scratch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const prefix = "boxjudge-"

// Folder is a temporary folder that only the user can enter.
type Folder struct {
	Path string // with no link in it
	lock *os.File
}

// New makes a folder, which the caller removes. It first removes those that the user's dead processes have left.
func New() (*Folder, error) {
	sweep()
	path, err := os.MkdirTemp("", prefix)
	if err != nil {
		return nil, fmt.Errorf("making a scratch folder: %w", err)
	}
	f := &Folder{}
	if f.Path, err = filepath.Abs(path); err == nil {
		f.Path, err = filepath.EvalSymlinks(f.Path)
	}
	if err == nil {
		f.lock, err = os.Create(filepath.Join(path, ".unlocked"))
	}
	if err != nil {
		return nil, fmt.Errorf("making a scratch folder: %w", errors.Join(err, os.RemoveAll(path)))
	}
	// The file gets the name that others look for only once it is locked. Without it the folder is never swept.
	if tryLock(f.lock) {
		_ = os.Rename(f.lock.Name(), filepath.Join(path, lockName()))
	}
	return f, nil
}

// Remove removes the folder and all in it.
func (f *Folder) Remove() {
	_ = f.lock.Close()
	_ = os.RemoveAll(f.Path) // what cannot be removed is in the system's folder for temporary files
}

// lockName names this host, since on a shared file system one host may not see the locks of another.
func lockName() string {
	host, _ := os.Hostname()
	return fmt.Sprintf(".in-use-on-%.64x", host)
}

func sweep() {
	entries, _ := os.ReadDir(os.TempDir())
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		path := filepath.Join(os.TempDir(), entry.Name())
		if info, err := entry.Info(); err != nil || !isOwn(info) {
			continue
		}
		if lock, err := os.OpenFile(filepath.Join(path, lockName()), os.O_RDWR, 0); err == nil {
			if tryLock(lock) {
				_ = os.RemoveAll(path)
			}
			_ = lock.Close()
		}
	}
}
