//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

type access uint64

const (
	readFile   access = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_EXECUTE
	readAll    access = readFile | unix.LANDLOCK_ACCESS_FS_READ_DIR
	writeFile  access = unix.LANDLOCK_ACCESS_FS_WRITE_FILE
	fileAccess access = readFile | writeFile // all that a rule may grant on what is not a folder
	// firstABI is every right that Landlock's first version knows. The filter covers truncation, which came later.
	firstABI access = unix.LANDLOCK_ACCESS_FS_MAKE_SYM<<1 - 1
)

type ruleset int

// landlockRuleset returns the ruleset that each run in the box takes on.
func (p plan) landlockRuleset() (int, error) {
	abi, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return -1, fmt.Errorf("the kernel offers no Landlock: %w", errno)
	}
	handled := firstABI
	if abi >= 2 {
		handled |= unix.LANDLOCK_ACCESS_FS_REFER // unless handled and granted, no file may move between folders
	}
	attributes := unix.LandlockRulesetAttr{Handled_access_fs: uint64(handled)}
	fd, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attributes)), unsafe.Sizeof(attributes), 0)
	if errno != 0 {
		return -1, fmt.Errorf("creating a Landlock ruleset: %w", errno)
	}
	rules := ruleset(fd)
	err := rules.allow(devNull, writeFile)
	if p.Write != "" {
		err = errors.Join(err, rules.allow(p.Write, handled))
	}
	for _, t := range p.Trees {
		if t.Shown {
			err = errors.Join(err, rules.allowAround(t.Path, p.Trees))
		}
	}
	return int(fd), err
}

// allowAround allows reading under path, but for the hidden trees. Landlock has
// no rule that denies, so a folder that holds one is allowed entry by entry.
func (r ruleset) allowAround(path string, trees []tree) error {
	if slices.Contains(trees, tree{path, false}) {
		return nil
	}
	if !slices.ContainsFunc(trees, func(t tree) bool { return !t.Shown && strings.HasPrefix(t.Path, path+"/") }) {
		return r.allow(path, readAll)
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		if entry.Type()&os.ModeSymlink == 0 { // a link is judged by where it leads
			err = errors.Join(err, r.allowAround(filepath.Join(path, entry.Name()), trees))
		}
	}
	return err
}

func (r ruleset) allow(path string, rights access) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if errors.Is(err, unix.ENOENT) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("opening %s: %w", path, err)
	}
	defer closeAll(fd)
	var info unix.Stat_t
	if unix.Fstat(fd, &info) != nil || info.Mode&unix.S_IFMT != unix.S_IFDIR {
		rights &= fileAccess
	}
	rule := unix.LandlockPathBeneathAttr{Allowed_access: uint64(rights), Parent_fd: int32(fd)}
	if _, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, uintptr(r), unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0); errno != 0 {
		return fmt.Errorf("allowing %s: %w", path, errno)
	}
	return nil
}
