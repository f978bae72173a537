//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"
)

// enterNewRoot replaces the helper's file system with a read-only one that holds the plan's trees.
func (p plan) enterNewRoot() error {
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return fmt.Errorf("making mounts private: %w", err)
	}
	// Sources are taken first, and attached once the old root is gone, so that no link can lead back to it.
	sources := map[string]int{}
	for _, t := range append(p.Trees, tree{p.Write, p.Write != ""}) {
		if !t.Shown {
			continue
		}
		fd, err := unix.OpenTree(unix.AT_FDCWD, t.Path, unix.OPEN_TREE_CLONE|unix.OPEN_TREE_CLOEXEC|unix.AT_RECURSIVE)
		if err != nil {
			return fmt.Errorf("taking %s: %w", t.Path, err)
		}
		defer closeAll(fd)
		sources[t.Path] = fd
	}
	if err := pivotToEmptyRoot(); err != nil {
		return err
	}
	if err := p.populate(sources); err != nil {
		return err
	}
	readOnly := &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NOSUID}
	if err := unix.MountSetattr(unix.AT_FDCWD, "/", unix.AT_RECURSIVE, readOnly); err != nil {
		return fmt.Errorf("making mounts read-only: %w", err)
	}
	if p.Write == "" {
		return nil
	}
	return attach(sources[p.Write], p.Write)
}

func pivotToEmptyRoot() error {
	const staging = "/dev" // any folder that always exists
	if err := unix.Mount("tmpfs", staging, "tmpfs", 0, "mode=755"); err != nil {
		return fmt.Errorf("mounting the new root: %w", err)
	}
	if err := errors.Join(os.Chdir(staging), os.Mkdir("proc", 0o755)); err != nil {
		return err
	}
	// In a user namespace, /proc can be mounted only while the old one is still there.
	if err := unix.Mount("proc", "proc", "proc", unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, "subset=pid"); err != nil {
		return fmt.Errorf("mounting /proc: %w", err)
	}
	if err := unix.PivotRoot(".", "."); err != nil {
		return fmt.Errorf("changing root: %w", err)
	}
	return errors.Join(unix.Unmount(".", unix.MNT_DETACH), os.Chdir("/"))
}

func (p plan) populate(sources map[string]int) (err error) {
	for _, t := range p.Trees {
		if t.Shown {
			err = attach(sources[t.Path], t.Path)
		} else {
			err = cover(t.Path)
		}
		if err != nil {
			return err
		}
	}
	links := map[string]string{
		"/dev/fd": "/proc/self/fd", "/dev/stdin": "fd/0", "/dev/stdout": "fd/1", "/dev/stderr": "fd/2",
	}
	maps.Copy(links, p.Links)
	for _, path := range slices.Sorted(maps.Keys(links)) {
		if _, err := os.Lstat(path); err == nil { // it came with a shown folder
			continue
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.Symlink(links[path], path)); err != nil {
			return err
		}
	}
	if p.Write == "" {
		return nil
	}
	return os.MkdirAll(p.Write, 0o755)
}

func attach(source int, path string) error {
	var info unix.Stat_t
	err := unix.Fstat(source, &info)
	if info.Mode&unix.S_IFMT == unix.S_IFDIR {
		err = errors.Join(err, os.MkdirAll(path, 0o755))
	} else {
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), unix.Mknod(path, unix.S_IFREG, 0))
	}
	if err = errors.Join(err, unix.MoveMount(source, "", unix.AT_FDCWD, path, unix.MOVE_MOUNT_F_EMPTY_PATH)); err != nil {
		return fmt.Errorf("mounting %s: %w", path, err)
	}
	return nil
}

// cover lays an empty folder, or a file that nobody may open, over path.
func cover(path string) error {
	const blank = "/.hidden"
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist) || errors.Is(err, os.ErrPermission):
		return nil
	case err == nil && info.IsDir():
		err = unix.Mount("tmpfs", path, "tmpfs", 0, "mode=755")
	case err == nil:
		err = errors.Join(os.WriteFile(blank, nil, 0), unix.Mount(blank, path, "", unix.MS_BIND, ""))
	}
	if err != nil {
		return fmt.Errorf("hiding %s: %w", path, err)
	}
	return nil
}
