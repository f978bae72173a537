package cases

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/reference/maze"
)

// Limits bound one run of a program.
type Limits struct {
	Time    time.Duration // CPU time
	Wall    time.Duration `yaml:",omitempty"` // zero for the default; see WallTime
	Memory  Bytes         // resident
	Output  Bytes
	Threads int
	Size    int // the most rows, and the most columns, of a maze
}

// DefaultLimits returns the limits of a suite that names none.
func DefaultLimits() Limits {
	return Limits{Time: 2 * time.Second, Memory: 256 * MiB, Output: 16 * MiB, Threads: 64, Size: maze.ContestSize}
}

// CPUTime returns the CPU limit for a language with the given time factor.
func (l Limits) CPUTime(factor float64) time.Duration { return time.Duration(float64(l.Time) * factor) }

// WallTime returns the wall limit for a language with the given time factor.
func (l Limits) WallTime(factor float64) time.Duration {
	if l.Wall == 0 {
		return 3*l.CPUTime(factor) + time.Second
	}
	return time.Duration(float64(l.Wall) * factor)
}

// LimitsFor returns the limits of a case's runs.
func (s *Suite) LimitsFor(c *Case) Limits { return *cmp.Or(c.Limits, &s.Limits) }

// hashed returns the limits that can change a verdict, for [Suite.Hash].
func (l Limits) hashed() string {
	return fmt.Sprintf("%d %d %d %d %d", l.Time, l.WallTime(1), l.Memory, l.Output, l.Threads)
}

// Bytes is an amount of memory or output.
type Bytes int64

// The units of Bytes.
const (
	KiB Bytes = 1 << 10
	MiB Bytes = 1 << 20
	GiB Bytes = 1 << 30
)

// String writes the amount in the largest unit that keeps it exact, so that a suite can read it back.
func (b Bytes) String() string {
	switch {
	case b%GiB == 0 && b > 0:
		return fmt.Sprintf("%dGiB", b/GiB)
	case b%MiB == 0:
		return fmt.Sprintf("%dMiB", b/MiB)
	case b%KiB == 0:
		return fmt.Sprintf("%dKiB", b/KiB)
	}
	return fmt.Sprintf("%dB", int64(b))
}

// MarshalYAML writes the amount with its unit.
func (b Bytes) MarshalYAML() (any, error) { return b.String(), nil }

// limits sets the limits that node names, and keeps the others. An inherited wall limit keeps its ratio to the time limit.
func (d *decoder) limits(node *yaml.Node, l *Limits) {
	inherited := *l
	l.Wall = 0
	size := func(least, most Bytes) func(*yaml.Node) Bytes {
		return func(n *yaml.Node) Bytes { return d.bytes(n, least, most) }
	}
	d.mapping(node, "limits", fields{
		"time": func(n *yaml.Node) { l.Time = amount(d, n, d.duration, inherited.Time, shortestTime, longestTime) },
		"wall": func(n *yaml.Node) {
			l.Wall = amount(d, n, d.duration, inherited.WallTime(1), shortestTime, longestTime)
		},
		"memory": func(n *yaml.Node) {
			l.Memory = amount(d, n, size(leastMemory, mostMemory), inherited.Memory, leastMemory, mostMemory)
		},
		"output":  func(n *yaml.Node) { l.Output = amount(d, n, size(1, GiB), inherited.Output, 1, GiB) },
		"threads": func(n *yaml.Node) { l.Threads = d.integer(n, 1, 1024) },
		"size":    func(n *yaml.Node) { l.Size = d.integer(n, 1, maze.MaxSize) },
	})
	if l.Wall == 0 && inherited.Wall != 0 {
		l.Wall = scale(inherited.Wall, float64(l.Time)/float64(inherited.Time), shortestTime, longestTime)
	}
}

const (
	shortestTime, longestTime = time.Millisecond, time.Hour
	leastMemory, mostMemory   = 16 * MiB, 64 * GiB
)

// amount reads a multiple of the inherited limit, such as 3x, or else leaves the node to withUnit.
func amount[T time.Duration | Bytes](d *decoder, node *yaml.Node, withUnit func(*yaml.Node) T, inherited, least, most T) T {
	number, isMultiple := strings.CutSuffix(d.text(node), "x")
	if factor, err := strconv.ParseFloat(strings.TrimSpace(number), 64); isMultiple && err == nil && factor > 0 {
		return scale(inherited, factor, least, most)
	}
	return withUnit(node)
}

func scale[T time.Duration | Bytes](value T, factor float64, least, most T) T {
	return T(math.Round(min(max(float64(max(value, least))*factor, float64(least)), float64(most))))
}

func (d *decoder) duration(node *yaml.Node) time.Duration {
	text := d.text(node)
	value, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
	if err != nil || value < shortestTime || value > longestTime {
		d.failf(node, "expected a time with its unit, such as 2s or 500ms, from 1ms to 1h; found %s", quote(text))
	}
	return value
}

// bytes reads a size with its unit. MB means MiB, as it does in contest statements.
func (d *decoder) bytes(node *yaml.Node, least, most Bytes) Bytes {
	text := d.text(node)
	digits := strings.TrimRightFunc(text, unicode.IsLetter)
	units := map[string]Bytes{
		"b": 1, "k": KiB, "kb": KiB, "kib": KiB, "m": MiB, "mb": MiB, "mib": MiB, "g": GiB, "gb": GiB, "gib": GiB,
	}
	unit, known := units[strings.ToLower(text[len(digits):])]
	number, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	value := number * float64(unit)
	if inRange := value >= float64(least) && value <= float64(most); !known || err != nil || !inRange {
		d.failf(node, "expected a size with its unit, such as 256MiB, from %v to %v; found %s", least, most, quote(text))
	}
	return Bytes(value)
}
