package course

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference/maze"
)

// ChooseSeed takes the seed that the user gave, if any, and otherwise the secret one where the suite needs that.
// tell is given what the user should know.
func ChooseSeed(given *uint64, tell func(string)) cases.ChooseSeed {
	return func(needsSecret bool) (uint64, error) {
		switch {
		case given != nil:
			return *given, nil
		case needsSecret:
			return secretSeed(tell)
		}
		return 0, nil
	}
}

// SecretSeedPath returns where the user's seed is kept.
func SecretSeedPath() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "boxjudge", "seed"), err
}

// secretSeed returns the user's seed, which is made on first use.
func secretSeed(tell func(string)) (uint64, error) {
	fresh := randomSeed()
	path, err := SecretSeedPath()
	if err == nil {
		err = keepUnlessPresent(path, fresh)
	}
	if err != nil {
		tell(fmt.Sprintf("the secret seed cannot be kept (%v), so this run has a new one; pass --seed %d to repeat it", err, fresh))
		return fresh, nil
	}
	return readSeed(path)
}

// randomSeed returns a seed of 53 bits, the most that every reader of JSON keeps exactly. It is never 0.
func randomSeed() uint64 {
	var bytes [8]byte
	_, _ = rand.Read(bytes[:]) // it never fails
	return max(1, binary.BigEndian.Uint64(bytes[:])>>11)
}

// keepUnlessPresent saves the seed at path, unless one is there. It links a finished file into
// place: a link replaces nothing, so two first runs at once agree on one seed.
func keepUnlessPresent(path string, seed uint64) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".seed")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = fmt.Fprintln(file, seed)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Link(file.Name(), path); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

func readSeed(path string) (uint64, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, fmt.Errorf("reading the secret seed: %w", err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(maze.Decode(file), 1024))
	seed, parseErr := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64)
	if err != nil || parseErr != nil || seed == 0 {
		return 0, fmt.Errorf("%s must hold the secret seed, a whole number above 0; put it back from a report, or delete the file for a new one", path)
	}
	return seed, nil
}

// ExposedByHandout returns a warning if the open mazes of the suite at path, as a handout has them, hold a hidden
// case of grading. It makes no secret seed: any random one exposes the same cases.
func ExposedByHandout(path string, handout *cases.Suite, given *uint64) (string, error) {
	graded, err := cases.LoadWith(path, func(needsSecret bool) (uint64, error) {
		if given == nil && needsSecret {
			return randomSeed(), nil
		}
		return *cmp.Or(given, new(uint64)), nil
	})
	if err != nil {
		return "", err
	}
	return describeExposed(graded.Exposed(handout)), nil
}

// exposedInGrading returns a warning if a hidden case is among the open mazes, of this run or of the handout.
func exposedInGrading(path string, suite *cases.Suite) string {
	var handouts []*cases.Suite
	if suite.Seed != 0 && suite.HidesFixedMazes { // only those can be the same at another seed
		if handout, err := cases.Load(path, 0); err == nil {
			handouts = append(handouts, handout)
		}
	}
	return describeExposed(suite.Exposed(handouts...))
}

func describeExposed(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("students can see all the mazes of %s, since they are open too: %s; a table of answers would pass there",
		safetext.Count(len(names), "hidden case"), safetext.List(names, 5))
}
