package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/fatih/color"
	"golang.org/x/term"

	"example.com/boxjudge/judge/result"
)

// paint colours text by how things went, if stdout is a terminal and NO_COLOR is unset.
func paint(status result.Status, text string) string {
	switch status {
	case result.Passed:
		return color.GreenString("%s", text)
	case result.Failed:
		return color.RedString("%s", text)
	default:
		return color.YellowString("%s", text)
	}
}

func bufferedStdout() *bufio.Writer { return bufio.NewWriterSize(os.Stdout, 64<<10) }

// screen writes results to stdout, and keeps a progress bar below them if stderr is a terminal.
type screen struct {
	mutex       sync.Mutex
	done, total int // no bar while total is zero
	drawn       string
}

func (s *screen) startBar(total int) {
	if term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb" {
		s.done, s.total = 0, total
		s.advance(0)
	}
}

func (s *screen) advance(steps int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.done += steps
	s.draw(s.bar())
}

func (s *screen) endBar() {
	s.total = 0
	s.advance(0)
}

func (s *screen) bar() string {
	const width = 30
	if s.total == 0 {
		return ""
	}
	return fmt.Sprintf("[%-*s] %3d%%", width, strings.Repeat("=", width*s.done/s.total), 100*s.done/s.total)
}

func (s *screen) draw(bar string) {
	if bar != s.drawn {
		fmt.Fprintf(os.Stderr, "\r%*s\r%s", len(s.drawn), "", bar)
		s.drawn = bar
	}
}

// Write prints whole lines above the progress bar.
func (s *screen) Write(lines []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.draw("")
	defer s.draw(s.bar())
	return color.Output.Write(lines)
}
