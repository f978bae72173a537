//go:build unix

package scratch

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyTheUsersDeadFoldersAreSwept(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	made := func() *Folder {
		f, err := New()
		if err != nil {
			t.Fatal(err)
		}
		return f
	}
	live, dead, others, linked, elsewhere := made(), made(), made(), made(), made()
	unmarked, target := filepath.Join(temp, prefix+"notes"), filepath.Join(temp, "target")
	if err := errors.Join(
		dead.lock.Close(), others.lock.Close(), linked.lock.Close(), elsewhere.lock.Close(), os.Mkdir(unmarked, 0o700),
		os.Rename(linked.Path, target), os.Symlink(target, linked.Path),
		os.Rename(filepath.Join(elsewhere.Path, lockName()), filepath.Join(elsewhere.Path, lockName()+"00")),
	); err != nil {
		t.Fatal(err)
	}
	isOthers := os.Geteuid() == 0 && os.Chown(others.Path, 54321, -1) == nil
	made().Remove()
	for why, row := range map[string]struct {
		path string
		kept bool
	}{
		"in use": {live.Path, true}, "left behind": {dead.Path, false}, "another user's": {others.Path, isOthers},
		"not made here": {unmarked, true}, "behind a link": {filepath.Join(linked.Path, lockName()), true}, "another host's": {elsewhere.Path, true},
	} {
		if _, err := os.Stat(row.path); (err == nil) != row.kept {
			t.Errorf("%s: %v", why, err)
		}
	}
	live.Remove()
}
