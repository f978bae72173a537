package output

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
)

// Tree is a folder of files that do not show who wrote them, such as sources or
// inputs. A list in the folder holds their hashes, so that a later run knows its own.
type Tree struct {
	Dir  string
	List string // the name of the list
	// Files yields each file's content by its local path, with slashes. It is called once to check, and once to write.
	Files iter.Seq2[string, []byte]
	// Outdates reports whether a file of an earlier run goes, if it is not written again. It may be nil.
	Outdates func(name string) bool
}

// hashes holds the SHA-256 of each file that was written into a tree, by its path there.
type hashes map[string]string

// Tree adds a tree. A file that somebody added or changed is never replaced or deleted.
func (p *Plan) Tree(t Tree) error {
	listed, err := t.readList(t.Dir)
	if err != nil {
		return err
	}
	for name, content := range t.Files {
		path := filepath.Join(t.Dir, name)
		if err := cmp.Or(p.Reserve(path), listed.claim(name, content).allows(path)); err != nil {
			return err
		}
	}
	return p.folder(t.Dir, t.write)
}

// claim allows what was written under the name before, and what is to be written now.
func (h hashes) claim(name string, content []byte) claim {
	return claim{what: "file as boxjudge wrote it", isOurs: func(_ string, old io.Reader) bool {
		hash := hashOf(old)
		return hash == h[name] || hash == hashOf(bytes.NewReader(content))
	}}
}

func (t Tree) readList(dir string) (hashes, error) {
	listed, path := hashes{}, filepath.Join(dir, t.List)
	text, _ := os.ReadFile(path) // without a list no file is known to be ours
	if len(text) > 0 && (json.Unmarshal(text, &listed) != nil || listed == nil) {
		return nil, fmt.Errorf("will not write into %s: %s is not the list that boxjudge wrote", dir, t.List)
	}
	return listed, nil
}

func (t Tree) write(dir string) error {
	listed, err := t.readList(dir)
	if err != nil {
		return err
	}
	written := map[string]bool{}
	for name, content := range t.Files {
		path, hash := filepath.Join(dir, name), hashOf(bytes.NewReader(content))
		if written[name] = true; hashOfFile(path) != hash {
			if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
				_, err = listed.claim(name, content).write(path, Bytes(content))
			}
		}
		if err != nil {
			break
		}
		listed[name] = hash
	}
	for name, hash := range listed {
		if err == nil && !written[name] && t.Outdates != nil && t.Outdates(name) {
			delete(listed, name)
			removeIfUnchanged(dir, name, hash)
		}
	}
	text, _ := json.MarshalIndent(listed, "", "  ") // a map of strings
	wasRead := claim{isOurs: func(string, io.Reader) bool { return true }}
	_, listErr := wasRead.write(filepath.Join(dir, t.List), Bytes(append(text, '\n')))
	return errors.Join(err, listErr)
}

// removeIfUnchanged removes a file of a tree, and the folders that this leaves empty.
func removeIfUnchanged(dir, name, hash string) {
	if !fs.ValidPath(name) || hashOfFile(filepath.Join(dir, name)) != hash {
		return
	}
	for name != "." && os.Remove(filepath.Join(dir, name)) == nil {
		name = filepath.Dir(name)
	}
}

func hashOf(content io.Reader) string {
	hash := sha256.New()
	if _, err := io.Copy(hash, content); err != nil {
		return "unreadable"
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

func hashOfFile(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return "absent"
	}
	defer file.Close()
	return hashOf(file)
}
