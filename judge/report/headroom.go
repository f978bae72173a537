package report

import (
	"fmt"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/record"
)

func describeHeadroom(h *record.Headroom) string {
	mebibytes := func(kib cases.Bytes) int64 { return int64((kib*cases.KiB + cases.MiB - 1) / cases.MiB) }
	return fmt.Sprintf("uses %d%% of the time (%d of %d ms, on %s) and %d%% of the memory (%d of %d MiB)",
		100*h.CPU/h.TimeLimit, h.CPU, h.TimeLimit, h.Case, int64(100*h.MemoryKiB/max(h.MemoryLimitKiB, 1)), mebibytes(h.MemoryKiB), mebibytes(h.MemoryLimitKiB))
}

func describeTimeAdvice(a record.TimeAdvice) string {
	text := "suggested time limit"
	if a.Group != "" {
		text += " for " + a.Group
	}
	text += fmt.Sprintf(": %v (now %v), at least twice the %d ms of %s after its language's factor\n",
		a.Suggested.Duration(), a.Current.Duration(), a.Slowest.CPU, a.Slowest.Solution)
	for _, t := range a.TooFast {
		text += fmt.Sprintf("  but %s must time out and takes only %d ms, under %g times that; add a case that is harder for it\n", t.Solution, t.CPU, judge.TimeOutMargin)
	}
	if a.MustTimeOut > 0 && len(a.TooFast) == 0 {
		text += fmt.Sprintf("  every solution that must time out takes over %g times that\n", judge.TimeOutMargin)
	}
	return text
}
