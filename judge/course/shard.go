package course

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Shard is one of the parts of a class. The zero value is the whole class.
type Shard struct{ number, count int }

// Set reads a shard from the form K/N.
func (s *Shard) Set(value string) error {
	number, count, _ := strings.Cut(value, "/")
	s.number, _ = strconv.Atoi(strings.TrimSpace(number))
	s.count, _ = strconv.Atoi(strings.TrimSpace(count))
	if s.number < 1 || s.number > s.count {
		return errors.New("it must be K/N, with K from 1 to N")
	}
	return nil
}

func (s *Shard) String() string {
	if s.count == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.number, s.count)
}

// of returns the students of this shard. They are dealt out in the order of their identities,
// which is the same on every machine and for any order of arguments.
func (s *Shard) of(class []student) []student {
	if s.count == 0 {
		return class
	}
	var identities []string
	for _, member := range class {
		identities = append(identities, member.identity())
	}
	slices.Sort(identities)
	return slices.DeleteFunc(slices.Clone(class), func(member student) bool {
		place, _ := slices.BinarySearch(identities, member.identity())
		return place%s.count != s.number-1
	})
}
