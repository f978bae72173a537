package result

import (
	"bytes"
	"io"
)

// Journal keeps the JSON report of a class whole while submissions are added to it, at a cost
// that does not grow with the class: each takes the place of the closing brackets, and ends in them.
type Journal struct {
	file   io.WriterAt
	size   int64
	filled bool
}

const closing = "]\n}\n"

// WriteCheckpoint writes an incomplete report of a class, with the submissions that are finished.
func WriteCheckpoint(w io.Writer, of *Class, finished []Submission) error {
	checkpoint := *of
	checkpoint.Complete, checkpoint.Checkpoint, checkpoint.Submissions = false, true, finished
	return WriteJSON(w, &checkpoint)
}

// NewJournal continues a file that [WriteCheckpoint] has written, with size bytes and so many submissions.
func NewJournal(file io.WriterAt, size int64, submissions int) *Journal {
	return &Journal{file, size, submissions > 0}
}

// Add adds a submission in one write.
func (j *Journal) Add(s *Submission) error {
	var text bytes.Buffer
	if j.filled {
		text.WriteByte(',')
	}
	if err := WriteJSON(&text, s); err != nil {
		return err
	}
	at := j.size - int64(len(closing))
	written, err := j.file.WriteAt(append(text.Bytes(), closing...), at)
	j.size, j.filled = at+int64(written), true
	return err
}
