package cases_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/boxjudge/cases"
)

// course returns the path of a suite with the given text, beside files that it may extend.
func course(t *testing.T, text string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range map[string]string{
		"top.yaml": text,
		"common/base.yaml": `title: Base
statement: text.md
limits: {time: 1s, wall: 4s}
languages: {python: {time_factor: 7}}
solutions: [{path: gone.cpp, verdict: AC}]
groups:
- {name: a, points: 3, hint: Look., cases: [{file: a.in}]}
- {name: b, points: 4, hidden: true, cases: [{maze: SBT}]}`,
		"common/a.in":     "SB.T",
		"common/text.md":  "\ufeffOne\r\nTwo",
		"left.yaml":       "extends: common/base.yaml\ngroups: [{name: a, points: 10}, {name: own, cases: [{maze: SBT}]}]",
		"right.yaml":      "extends: ./common/../common/base.yaml\nlimits: {time: 2s}\ngroups: [{name: a, points: 20}, {name: own, points: 2, cases: [{maze: SBT}]}]",
		"finds/1.yaml":    "limits: {time: 9s}\ncases: [{name: found, maze: SBT}]",
		"finds/2.yaml":    "cases: [{name: found, maze: TBS}]",
		"public/far.yaml": "extends: standard",
		"near.yaml":       "extends: [finds/1.yaml, public/far.yaml]",
		"circle.yaml":     "extends: [finds/1.yaml, top.yaml]",
	} {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, "top.yaml")
}

func loadCourse(t *testing.T, text string) *cases.Suite {
	t.Helper()
	suite, err := cases.Load(course(t, text), 0)
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

// outline gives the maximum, and for each group its points, cases, time and wall limits and marks.
func outline(suite *cases.Suite) string {
	text := suite.MaxScore().String()
	for _, g := range suite.Groups {
		limits := suite.LimitsOf(&g)
		text += fmt.Sprintf("; %s %vp %dc %v/%v", g.Name, g.Points, len(g.Cases), limits.Time, limits.WallTime(1))
		if g.Hidden {
			text += " hidden"
		}
		if g.Bonus {
			text += " bonus"
		}
	}
	return text
}

func TestExtendingShapesTheGroups(t *testing.T) {
	const base = "extends: common/base.yaml\n"
	for _, row := range []struct{ why, text, want string }{
		{"paths start at the file that has them", base, "7; a 3p 1c 1s/4s; b 4p 1c 1s/4s hidden"},
		{"only the keys named change", base + "groups: [{name: b, hidden: false}, {name: a, points: 0.5}]", "4.5; a 0.5p 1c 1s/4s; b 4p 1c 1s/4s"},
		{"cases are added", base + "groups: [{name: a, cases: [{maze: SBT}]}]", "7; a 3p 2c 1s/4s; b 4p 1c 1s/4s hidden"},
		{"a group is left out", base + "groups: [{name: a, omit: true}]", "4; b 4p 1c 1s/4s hidden"},
		{
			"a bonus is on top, and the wall limit follows the time", base + "groups: [{name: b, bonus: true, limits: {time: 5s}}]",
			"3; a 3p 1c 1s/4s; b 4p 1c 5s/20s hidden bonus",
		},
		{
			"a shared base counts once, the first of a list wins, and unrelated groups stay apart", "extends: [left.yaml, right.yaml]",
			"17; a 10p 1c 2s/8s; b 4p 1c 2s/8s hidden; own 1p 1c 2s/8s; own (2) 2p 1c 2s/8s",
		},
		{
			"finds join without changing the time limit", "extends: [common/base.yaml, finds/*.yaml]\ngroups: [{name: found, points: 0}, {name: found (2), hidden: true}]",
			"7; a 3p 1c 1s/4s; b 4p 1c 1s/4s hidden; found 0p 1c 1s/4s; found (2) 0p 1c 1s/4s hidden",
		},
	} {
		if diff := cmp.Diff(row.want, outline(loadCourse(t, row.text))); diff != "" {
			t.Errorf("%s: %s", row.why, diff)
		}
	}
}

func TestSettingsAreInheritedKeyByKey(t *testing.T) {
	suite := loadCourse(t, "extends: left.yaml\nsource: Course\nlanguages: {python: {flags: -O}}")
	python := suite.Languages[cases.Python]
	got := fmt.Sprintf("%s %s %s %q %v %v %s %d", suite.Name, suite.Title, suite.Source, suite.Statement, python.TimeFactor, python.Flags, suite.Groups[0].Hint, len(suite.Solutions))
	for _, path := range suite.Files {
		got += " " + filepath.Base(path)
	}
	if diff := cmp.Diff(`top Base Course "One\nTwo\n" 7 [-O] Look. 0 top.yaml left.yaml base.yaml text.md a.in`, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnyChainToTheStandardSuiteIsPublic(t *testing.T) {
	for text, want := range map[string]bool{"extends: [left.yaml, near.yaml]": true, "extends: left.yaml": false} {
		stop := errors.New("no need to make the mazes")
		_, err := cases.LoadWith(course(t, text), func(public bool) (uint64, error) {
			if public != want {
				t.Errorf("%s: public is %t", text, public)
			}
			return 0, stop
		})
		if !errors.Is(err, stop) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestCircleIsNamed(t *testing.T) {
	path := course(t, "extends: circle.yaml")
	_, err := cases.Load(path, 0)
	got := strings.ReplaceAll(fmt.Sprint(err), strings.TrimSuffix(path, "top.yaml"), "")
	if diff := cmp.Diff("circle.yaml:1: `extends` goes in a circle: top.yaml extends circle.yaml extends top.yaml", got); diff != "" {
		t.Error(diff)
	}
}

func TestHeavyCasesFollowTheLimitsOfAnExtendingSuite(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads the standard suite several times")
	}
	for _, row := range []struct{ why, change, want string }{
		{"as it is", "", "2s/7s 256MiB, 20s/1m1s 768MiB"},
		{"the suite's limits", "limits: {time: 30s, wall: 40s, memory: 1GiB}", "30s/40s 1GiB, 5m0s/6m40s 3GiB"},
		{"a multiple, up to the largest limit", "limits: {time: 0.5x, memory: 200x}", "1s/4s 50GiB, 10s/31s 64GiB"},
		{"the group's limits", "groups: [{name: hardest-known, limits: {time: 3s}}]", "3s/10s 256MiB, 30s/1m31s 768MiB"},
	} {
		suite, limits := loadCourse(t, "extends: standard\n"+row.change), map[string]string{}
		for _, c := range suite.Cases() {
			l := suite.LimitsFor(c)
			limits[c.Name] = fmt.Sprintf("%v/%v %v", l.Time, l.WallTime(1), l.Memory)
		}
		if got := limits["longest-walk"] + ", " + limits["longest-queue"]; got != row.want {
			t.Errorf("%s: got %s", row.why, got)
		}
	}
}

func TestHashFollowsBonusesAndLimits(t *testing.T) {
	hashes := map[string]bool{}
	for _, change := range []string{"hint: Same.", "bonus: true", "limits: {time: 3s}", "limits: {memory: 1GiB}", "omit: true",
		"cases: [{name: c, maze: SBT}]", "cases: [{name: c, maze: SBT, limits: {time: 2x}}]"} {
		hashes[loadCourse(t, "extends: common/base.yaml\ngroups: [{name: b, "+change+"}]").Hash()] = true
	}
	if len(hashes) != 7 || !hashes[loadCourse(t, "extends: common/base.yaml").Hash()] {
		t.Errorf("got %d hashes of 7, or a hint changed one", len(hashes))
	}
}
