// Package checker says whether an answer to Pushing Boxes is right, and why not.
//
// It never compares text. It replays the moves with its own code, and takes
// only the optimal cost from the reference solver. [Check] judges one
// answer, and [CheckOutput] a whole output file, in bounded memory.
package checker

// Verdict is the outcome of judging. The zero value is not a verdict.
type Verdict string

// The verdicts.
const (
	Accepted            Verdict = "AC"
	WrongAnswer         Verdict = "WA"
	PresentationError   Verdict = "PE"
	TimeLimitExceeded   Verdict = "TLE"
	MemoryLimitExceeded Verdict = "MLE"
	OutputLimitExceeded Verdict = "OLE"
	RuntimeError        Verdict = "RE"
	CompileError        Verdict = "CE"
	// JudgeError is never the contestant's fault.
	JudgeError Verdict = "JE"
)

// Verdicts lists all verdicts.
func Verdicts() []Verdict {
	return []Verdict{
		Accepted, WrongAnswer, PresentationError, TimeLimitExceeded, MemoryLimitExceeded,
		OutputLimitExceeded, RuntimeError, CompileError, JudgeError,
	}
}

// Reason is the cause of a WA, a PE, or a CE that no compiler gave. Other verdicts have none.
type Reason string

// The reasons.
const (
	HitsWall        Reason = "hits-wall"
	WalksIntoBox    Reason = "walks-into-box"
	PushesNothing   Reason = "pushes-nothing"
	BoxBlocked      Reason = "box-blocked"
	OffTarget       Reason = "off-target"
	ExtraPushes     Reason = "extra-pushes"
	ExtraWalks      Reason = "extra-walks"
	FalseImpossible Reason = "false-impossible"
	MissingAnswer   Reason = "missing-answer"

	BadHeader   Reason = "bad-header"
	BadAnswer   Reason = "bad-answer"
	ExtraOutput Reason = "extra-output"

	NoSubmission         Reason = "no-submission"
	AmbiguousSubmission  Reason = "ambiguous-submission"
	UnreadableSubmission Reason = "unreadable-submission"
)

type reasonRow struct {
	reason  Reason
	verdict Verdict
	meaning string
}

var reasons = []reasonRow{
	{HitsWall, WrongAnswer, "the player steps into rock or over the edge"},
	{WalksIntoBox, WrongAnswer, "a lower-case move enters the box's cell"},
	{PushesNothing, WrongAnswer, "an upper-case move has no box before it"},
	{BoxBlocked, WrongAnswer, "the box would go into rock or over the edge"},
	{OffTarget, WrongAnswer, "the box does not end on the target"},
	{ExtraPushes, WrongAnswer, "the answer works, but fewer pushes would do"},
	{ExtraWalks, WrongAnswer, "the answer has the fewest pushes, but fewer walks would do"},
	{FalseImpossible, WrongAnswer, `it prints "Impossible.", but the maze has an answer`},
	{MissingAnswer, WrongAnswer, "the output ends early"},
	{BadHeader, PresentationError, "the line before an answer is wrong"},
	{BadAnswer, PresentationError, "the answer is neither moves nor \"Impossible.\""},
	{ExtraOutput, PresentationError, "text follows the last answer"},
	{NoSubmission, CompileError, "nothing gradable was handed in"},
	{AmbiguousSubmission, CompileError, "it is unclear what to build"},
	{UnreadableSubmission, CompileError, "what was handed in cannot be read as a program"},
}

// Reasons lists all reasons.
func Reasons() (all []Reason) {
	for _, row := range reasons {
		all = append(all, row.reason)
	}
	return all
}

func (r Reason) row() reasonRow {
	for _, row := range reasons {
		if row.reason == r {
			return row
		}
	}
	return reasonRow{}
}

// Verdict returns the verdict that goes with the reason.
func (r Reason) Verdict() Verdict { return r.row().verdict }

// Outcome is a verdict with its reason, if it has one.
type Outcome struct {
	Verdict Verdict `json:"verdict"`
	Reason  Reason  `json:"reason,omitempty"`
}

// Outcome returns the reason with its verdict.
func (r Reason) Outcome() Outcome { return Outcome{r.Verdict(), r} }

// Accepted reports whether the verdict is AC.
func (o Outcome) Accepted() bool { return o.Verdict == Accepted }

func (o Outcome) String() string {
	if o.Reason == "" {
		return string(o.Verdict)
	}
	return string(o.Verdict) + " " + string(o.Reason)
}

// Meaning says in a few words what the outcome stands for.
func (o Outcome) Meaning() string {
	if o.Reason != "" {
		return o.Reason.row().meaning
	}
	return map[Verdict]string{
		Accepted:            "accepted",
		WrongAnswer:         "wrong answer",
		PresentationError:   "the output has the wrong form",
		TimeLimitExceeded:   "time limit exceeded",
		MemoryLimitExceeded: "memory limit exceeded",
		OutputLimitExceeded: "output limit exceeded",
		RuntimeError:        "the program crashed or exited with an error",
		CompileError:        "the program does not build",
		JudgeError:          "the judge is at fault, not the program",
	}[o.Verdict]
}
