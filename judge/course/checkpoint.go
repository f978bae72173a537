package course

import (
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"example.com/boxjudge/judge/output"
	"example.com/boxjudge/judge/result"
)

// syncDelay is how long a finished result may wait before it is safe from a power cut.
const syncDelay = time.Second

// checkpoint keeps every finished result in a JSON report, from which --reuse resumes a run that was killed.
type checkpoint struct {
	*output.Checkpoint

	mutex   sync.Mutex
	file    *os.File
	journal *result.Journal
	syncing bool
	err     error // once it is set, nothing more is added
}

// beginCheckpoint starts with the reused results. The run goes on even if that fails.
func (r *Run) beginCheckpoint() {
	c := r.checkpoint
	var reused []result.Submission
	for _, s := range r.students {
		if s.reused != nil {
			reused = append(reused, r.adjusted(*s.reused, &s))
		}
	}
	carriesOn := slices.ContainsFunc(r.options.Reuse, func(old Stored) bool { return isSameFile(old.Path, c.Path) && r.supersedes(old.Class) })
	c.file, c.err = c.Begin(func(w io.Writer) error { return result.WriteCheckpoint(w, r.Class, reused) }, carriesOn)
	if c.err == nil {
		var size int64
		size, c.err = c.file.Seek(0, io.SeekEnd)
		c.journal = result.NewJournal(c.file, size, len(reused))
	}
}

// add does nothing where no checkpoint is kept.
func (c *checkpoint) add(s result.Submission) {
	if c == nil {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.err != nil {
		return
	}
	if c.err = c.journal.Add(&s); !c.syncing {
		c.syncing = true
		time.AfterFunc(syncDelay, c.sync)
	}
}

func (c *checkpoint) sync() {
	c.mutex.Lock()
	c.syncing = false
	c.mutex.Unlock()
	_ = c.file.Sync() // the file may be closed by now
}

// closeCheckpoint is called when all grading has ended.
func (r *Run) closeCheckpoint() {
	if c := r.checkpoint; c.file != nil {
		_ = c.file.Close() // its results are about to be written anew
	}
	if err := r.checkpoint.err; err != nil {
		r.options.Tell(fmt.Sprintf("%s was not kept current: %v", r.checkpoint.Path, err))
	}
}

// endCheckpoint removes the checkpoints whose students are all in a complete report now.
func (r *Run) endCheckpoint(succeeded bool) {
	r.checkpoint.End(func(path string) bool {
		if !succeeded || path == r.checkpoint.Path && r.checkpoint.file != nil {
			return succeeded
		}
		file, err := os.Open(path)
		if err != nil {
			return false
		}
		defer file.Close()
		old, err := result.ReadClass(file)
		return err == nil && !old.Complete && r.supersedes(old)
	})
}

func (r *Run) supersedes(old *result.Class) bool { return len(r.lacking(old)) == 0 }
