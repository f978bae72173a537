package main

import (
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

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/checker/safetext"
	"example.com/boxjudge/reference/maze"
)

// classSeedFlag is --seed for the commands whose mazes decide grades, where the default is the secret seed.
func classSeedFlag() cli.Flag {
	return &cli.Uint64Flag{
		Name: "seed", Base: 10, EnvVars: []string{"BOXJUDGE_SEED"},
		Usage:       "repeat the mazes of a run that showed the seed `N`; 0 gives the public ones",
		DefaultText: "your secret seed for the standard suite and those that extend it, otherwise 0",
	}
}

// classSeed takes the seed that the user gave, and otherwise the secret one wherever the mazes are public.
func classSeed(c *cli.Context) cases.ChooseSeed {
	return func(public bool) (uint64, error) {
		if c.IsSet("seed") || !public {
			return c.Uint64("seed"), nil
		}
		return secretSeed()
	}
}

func secretSeedPath() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "boxjudge", "seed"), err
}

// secretSeed returns the user's seed, which is made on first use.
func secretSeed() (uint64, error) {
	fresh := randomSeed()
	path, err := secretSeedPath()
	if err == nil {
		err = keepUnlessPresent(path, fresh)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "boxjudge: the secret seed cannot be kept (%s), so this run has a new one; pass --seed %d to repeat it\n",
			safetext.Line(err.Error()), fresh)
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

// describeSecretSeed tells doctor where the seed is kept, without making one.
func describeSecretSeed() string {
	path, err := secretSeedPath()
	if err != nil {
		return fmt.Sprintf("cannot be kept (%v); set BOXJUDGE_SEED, or each run gets a new one", err)
	}
	return fmt.Sprintf("kept in %s from its first use; delete that file to get a new one for a new class", safetext.Line(path))
}
