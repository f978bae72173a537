package main

import (
	"path/filepath"
	"testing"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge"
	"example.com/boxjudge/judge/result"
)

// Right programs must have room to spare on every case of the standard suite. Those in slow/ are as slow as plain ones get.
func BenchmarkShareOfTheLimits(b *testing.B) {
	const mostMemory = 0.6
	l := newLab(b, "gcc", "g++", "go", "javac", "python3", "rustc", "node", "fpc")
	suite, err := cases.Load(cases.StandardName, 0)
	if err != nil {
		b.Fatal(err)
	}
	for folder, mostTime := range map[string]float64{"right": 1.0 / 3, "slow": 0.5} {
		l.run(append(l.judge("grade --seed 0 --jobs 1 --report "+folder+".json"), example(folder))...)
		class, err := readReport(filepath.Join(l.dir, folder+".json"), result.ReadClass)
		if err != nil {
			b.Fatal(err)
		}
		var worstTime, worstMemory float64
		for _, s := range class.Submissions {
			time, memory := largestShares(suite, &s)
			if !s.Accepted() || time > mostTime || memory > mostMemory {
				b.Errorf("%s: %v, with %.2f of its time and %.2f of its memory", s.Name, s.Outcome, time, memory)
			}
			worstTime, worstMemory = max(worstTime, time), max(worstMemory, memory)
		}
		b.ReportMetric(worstTime, folder+"-time")
		b.ReportMetric(worstMemory, folder+"-memory")
	}
}

func largestShares(suite *cases.Suite, s *result.Submission) (time, memory float64) {
	for _, l := range judge.Languages(suite) {
		for g, c := range suite.Cases() {
			for _, run := range s.Cases {
				if limits := suite.LimitsFor(c); l.Name == s.Language && run.FullName() == g.NameOf(c) {
					time = max(time, float64(run.CPU.Duration())/float64(limits.CPUTime(l.TimeFactor)))
					memory = max(memory, float64(run.MemoryKiB*cases.KiB)/float64(limits.Memory+l.ExtraMemory))
				}
			}
		}
	}
	return time, memory
}
