package cases

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
)

// ChooseSeed gives the seed of a run. It is told whether the suite is public, as the standard
// one and all that extend it are: a program could hold a table of their answers at a known seed.
type ChooseSeed func(public bool) (uint64, error)

// varied returns the seed for one random choice of a suite, which `what` describes. At the run's seed
// 0 that is the seed as written. Otherwise it is a one-way hash of both, so that the mazes that a
// student sees say nothing of the run's seed or of the other choices.
func (l *loader) varied(written uint64, what string) uint64 {
	if l.suite.Seed == 0 {
		return written
	}
	hash := sha256.Sum256(fmt.Appendf(nil, "%d %d %s", l.suite.Seed, written, what))
	return binary.BigEndian.Uint64(hash[:])
}
