//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/landlock-lsm/go-landlock/landlock"
	kernel "github.com/landlock-lsm/go-landlock/landlock/syscall"
)

// landlockRuleset returns the ruleset that each run in the box takes on.
// Landlock's first version is enough, because the filter covers truncation, which came later.
func (p plan) landlockRuleset() (int, error) {
	version, err := kernel.LandlockGetABIVersion()
	if err != nil {
		return -1, fmt.Errorf("the kernel offers no Landlock: %w", err)
	}
	config, writable := landlock.V1, landlock.RWDirs(p.Write)
	if version >= 2 {
		config, writable = landlock.V2, writable.WithRefer() // or no file may move between folders
	}
	rules := []landlock.Rule{landlock.RWFiles(devNull).IgnoreIfMissing()}
	if p.Write != "" {
		rules = append(rules, writable)
	}
	for _, t := range p.Trees {
		if t.Shown {
			if rules, err = p.allowReading(rules, t.Path); err != nil {
				return -1, err
			}
		}
	}
	ruleset, _, err := config.NewRulesetFD(rules...)
	return ruleset, err
}

// allowReading adds rules for all under path but the hidden trees. Landlock has
// no rule that denies, so a folder that holds one is allowed entry by entry.
func (p plan) allowReading(rules []landlock.Rule, path string) ([]landlock.Rule, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist) || slices.Contains(p.Trees, tree{path, false}):
		return rules, nil
	case err != nil:
		return nil, err
	case !info.IsDir():
		return append(rules, landlock.ROFiles(path).IgnoreIfMissing()), nil
	case !slices.ContainsFunc(p.Trees, func(t tree) bool { return !t.Shown && strings.HasPrefix(t.Path, path+"/") }):
		return append(rules, landlock.RODirs(path).IgnoreIfMissing()), nil
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		if err == nil && entry.Type()&os.ModeSymlink == 0 { // a link is judged by where it leads
			rules, err = p.allowReading(rules, filepath.Join(path, entry.Name()))
		}
	}
	return rules, err
}
