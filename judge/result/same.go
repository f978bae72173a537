package result

// mostSameAs bounds a submission's SameAs, so that a class that hands in one program stays small.
const mostSameAs = 10

// markSame notes on a new submission and on the earlier ones that their sources are identical.
func (c *Class) markSame(s *Submission) {
	if s.SameAs = nil; s.SourceHash == "" {
		return
	}
	if c.firstWithHash == nil {
		c.firstWithHash = map[string][]int{}
	}
	first := c.firstWithHash[s.SourceHash]
	for _, i := range first {
		earlier := &c.Submissions[i]
		if s.SameAs = append(s.SameAs, earlier.Name); len(earlier.SameAs) < mostSameAs {
			earlier.SameAs = append(earlier.SameAs, s.Name)
		}
	}
	if len(first) < mostSameAs {
		c.firstWithHash[s.SourceHash] = append(first, len(c.Submissions))
	}
}

// Identical returns the names in each set of submissions that have the same sources.
func (c *Class) Identical() (sets [][]string) {
	places := map[string]int{}
	for _, s := range c.Submissions {
		if len(s.SameAs) == 0 {
			continue
		}
		if _, known := places[s.SourceHash]; !known {
			places[s.SourceHash], sets = len(sets), append(sets, nil)
		}
		sets[places[s.SourceHash]] = append(sets[places[s.SourceHash]], s.Name)
	}
	return sets
}
