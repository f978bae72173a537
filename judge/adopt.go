package judge

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/result"
)

// Why an earlier result is not the one that grading would give now.
var (
	errOtherSources   = errors.New("other sources")
	errOtherToolchain = errors.New("another toolchain")
	errNotSearched    = errors.New("to be searched for overflows")
)

// Adopt takes over an earlier result on the same suite, if it is of the program that the student's hand-in
// holds now. What else the hand-in holds may have changed, so any doubt is that of today.
func (j *Judge) Adopt(ctx context.Context, student intake.Submission, earlier result.Submission) (result.Submission, error) {
	source, err := student.Source(j.languages)
	if err != nil || earlier.Language != source.Language.Name || earlier.SourceHash != source.SHA256 || !slices.Equal(earlier.Files, source.Names) {
		return earlier, errOtherSources
	}
	// Under another doubt, or none, the zero that this result withheld needs its cases again.
	if !earlier.Ran() && (source.Doubt == nil || !strings.HasPrefix(earlier.Message, safetext.Block(source.Doubt.Detail)+"\n")) {
		return earlier, errOtherSources
	}
	// A machine without the toolchain could only give JE, so there the earlier result stands.
	if toolchain, _ := j.builder.Toolchain(ctx, source.Language); toolchain != "" && toolchain != earlier.Toolchain {
		return earlier, errOtherToolchain
	}
	if j.options.FindOverflows && earlier.Accepted() && earlier.Fault == nil && source.Language.ChecksMemory() {
		return earlier, errNotSearched
	}
	earlier.Name, earlier.Origin = student.Name, student.Origin
	j.settleUnder(source.Doubt, &earlier)
	return earlier, nil
}
