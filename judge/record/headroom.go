package record

import (
	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
)

// Headroom is how close a right solution comes to its limits, which include its language's allowances.
type Headroom struct {
	Case           string      `json:"case"` // that comes closest to the time limit
	CPU            Millis      `json:"cpu_ms"`
	TimeLimit      Millis      `json:"time_limit_ms"`
	MemoryKiB      cases.Bytes `json:"memory_kib"`
	MemoryLimitKiB cases.Bytes `json:"memory_limit_kib"`
}

// newHeadroom finds the cases that come closest to the limits. It returns nil for a program that was not accepted.
func newHeadroom(r *judge.Result) *Headroom {
	var h Headroom
	var timeShare, memoryShare float64
	for group, c := range r.RightRuns() {
		if share := float64(c.CPU) / float64(c.Limits.CPU); share >= timeShare {
			timeShare, h.Case, h.CPU, h.TimeLimit = share, judge.CaseName(group, c.Case), millis(c.CPU), millis(c.Limits.CPU)
		}
		if share := float64(c.Memory) / float64(c.Limits.Memory); share >= memoryShare {
			memoryShare, h.MemoryKiB, h.MemoryLimitKiB = share, c.Memory/cases.KiB, cases.Bytes(c.Limits.Memory)/cases.KiB
		}
	}
	if h.TimeLimit == 0 {
		return nil
	}
	return &h
}

// TimeAdvice is [judge.TimeAdvice] as plain data.
type TimeAdvice struct {
	Group       string   `json:"group,omitempty"`
	Current     Millis   `json:"current_ms"`
	Suggested   Millis   `json:"suggested_ms"`
	Slowest     Timing   `json:"slowest"`
	MustTimeOut int      `json:"must_time_out"`
	TooFast     []Timing `json:"too_fast,omitempty"`
}

// Timing is the CPU time of a solution's slowest case, divided by its language's time factor.
type Timing struct {
	Solution string `json:"solution"`
	CPU      Millis `json:"cpu_ms"`
}

// AddTimeAdvice records the suggested time limits.
func (s *SuiteChecks) AddTimeAdvice(advice []judge.TimeAdvice) {
	timing := func(t judge.Timing) Timing { return Timing{t.Solution, millis(t.CPU)} }
	for _, a := range advice {
		recorded := TimeAdvice{Group: a.Group, Current: millis(a.Current), Suggested: millis(a.Suggested), Slowest: timing(a.Slowest), MustTimeOut: a.MustTimeOut}
		for _, t := range a.TooFast {
			recorded.TooFast = append(recorded.TooFast, timing(t))
		}
		s.TimeAdvice = append(s.TimeAdvice, recorded)
	}
}
