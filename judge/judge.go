// Package judge builds submissions, runs them against a suite and scores them.
//
// The sandbox starts the running binary again, so a program that uses this
// package calls [Init] first in main or TestMain. A [Judge] yields the plain data of
// the package result, which the packages report and feedback turn into files.
package judge

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"example.com/boxjudge/cases"
	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/internal/language"
	"example.com/boxjudge/judge/internal/sandbox"
	"example.com/boxjudge/judge/internal/scratch"
	"example.com/boxjudge/judge/result"
)

// Init must be the first call of main or TestMain. Without it [New] returns an error.
func Init() {
	sandbox.Init()
	intake.Init()
}

// Options adjusts a Judge. The zero value isolates programs and uses every core.
type Options struct {
	Isolation Isolation
	Jobs      int
	// CacheDir is where the folder "boxjudge" keeps builds between runs. The default is the user's cache folder.
	CacheDir string
	// Private lists paths that no submission may read, besides the suite's files,
	// the working folder and the user's home. It matters only for paths under the
	// system's folders, as all others are out of sight anyway.
	Private []string
	// Diagnose, if set, experiments on each program that ran and was rejected. The package explain has one.
	Diagnose func(context.Context, *Runner, *result.Submission) result.Diagnosis
	// FindOverflows runs each accepted C or C++ program again with sanitizers. A misuse of memory becomes its result's Fault.
	FindOverflows bool
	// Deadline, unless it is zero, ends the grading of each submission. One that has not been finished is
	// scored on the groups that it has passed, and the others are marked as not run. It is JE if no case was run.
	Deadline time.Time
	// Progress is called, perhaps concurrently, with how many more cases are run or skipped.
	Progress func(cases int)
}

// Judge grades submissions on one suite.
type Judge struct {
	suite     *cases.Suite
	setting   result.Setting
	options   Options
	sandbox   *sandbox.Sandbox
	languages []*language.Language
	builder   *language.Builder
	scratch   *scratch.Folder

	slots *semaphore.Weighted // one for each worker
	lent  atomic.Int32        // slots that waiting builds have lent out
	// Builds and runs share the machine, and a run that confirms a time-out has it alone.
	machine sync.RWMutex
}

// New returns a judge, which the caller closes. If programs cannot be isolated
// as asked, the error is [ErrIsolationUnavailable].
func New(ctx context.Context, suite *cases.Suite, options Options) (*Judge, error) {
	options.Jobs = cmp.Or(max(options.Jobs, 0), runtime.GOMAXPROCS(0))
	j := &Judge{suite: suite, setting: result.NewSetting(suite), options: options, languages: Languages(suite), slots: semaphore.NewWeighted(int64(options.Jobs))}
	var err error
	if j.scratch, err = scratch.New(); err != nil {
		return nil, err
	}
	if err := j.start(ctx); err != nil {
		j.scratch.Remove()
		return nil, err
	}
	return j, nil
}

func (j *Judge) start(ctx context.Context) error {
	cache, err := j.cacheFolder()
	if err != nil {
		return err
	}
	isolation := cmp.Or(j.options.Isolation, sandbox.Auto)
	if j.sandbox, err = sandbox.New(ctx, isolation, j.privatePaths(cache)); err != nil {
		return err
	}
	j.builder = language.NewBuilder(language.Config{Sandbox: j.sandbox, Scratch: j.scratch.Path, Cache: cache, Limits: j.suite.Limits, Idle: j.lendSlot})
	return nil
}

// cacheFolder returns the folder of the build cache. For a user who has no writable home, as in
// many containers, it lies in the scratch folder and lasts for one run.
func (j *Judge) cacheFolder() (string, error) {
	if j.options.CacheDir != "" {
		return privateFolder(filepath.Join(j.options.CacheDir, "boxjudge"))
	}
	if userCache, err := os.UserCacheDir(); err == nil {
		if dir, err := privateFolder(filepath.Join(userCache, "boxjudge")); err == nil {
			return dir, nil
		}
	}
	return privateFolder(filepath.Join(j.scratch.Path, "cache"))
}

// privateFolder makes sure that only the user can enter dir, and returns its real path.
func privateFolder(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err = errors.Join(err, os.MkdirAll(dir, 0o700), os.Chmod(dir, 0o700)); err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(dir)
}

// privatePaths lists what the sandbox must hide from submissions.
func (j *Judge) privatePaths(cache string) []string {
	home, _ := os.UserHomeDir() // without one there is nothing to hide
	paths := slices.Concat(j.options.Private, j.suite.Files)
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			paths = append(paths, filepath.Dir(path))
		}
	}
	return append(paths, ".", home, cache, j.scratch.Path)
}

// Isolation returns the isolation in use.
func (j *Judge) Isolation() Isolation { return j.sandbox.Isolation() }

// Languages returns the languages that the judge knows, with the suite's changes.
func (j *Judge) Languages() []*language.Language { return j.languages }

// Verify builds and runs a trivial program, to see whether a language works on this machine.
func (j *Judge) Verify(ctx context.Context, l *language.Language) error {
	return j.builder.Verify(ctx, l)
}

// Close removes the judge's scratch files.
func (j *Judge) Close() {
	j.builder.Close()
	j.scratch.Remove()
}

func (j *Judge) progress(cases int) {
	if j.options.Progress != nil {
		j.options.Progress(cases)
	}
}

// Jobs returns how many builds and runs go on at once.
func (j *Judge) Jobs() int { return j.options.Jobs }
