package course

import (
	"slices"
	"sync"
	"testing"
)

func TestFirstRunsAtOnceAgreeOnOneSeed(t *testing.T) {
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	seeds := make([]uint64, 16)
	var runs sync.WaitGroup
	for i := range seeds {
		runs.Go(func() {
			var err error
			if seeds[i], err = secretSeed(nil); err != nil {
				t.Error(err)
			}
		})
	}
	runs.Wait()
	if distinct := slices.Compact(seeds); len(distinct) != 1 || distinct[0] == 0 {
		t.Errorf("the runs got the seeds %v", distinct)
	}
}

func TestSeedsHave53Bits(t *testing.T) {
	var used uint64
	for range 200 {
		used |= randomSeed()
	}
	if used != 1<<53-1 {
		t.Errorf("the bits in use are %b", used)
	}
}
