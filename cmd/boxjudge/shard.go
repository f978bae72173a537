package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/judge/intake"
	"example.com/boxjudge/judge/record"
)

// shard is the value of --shard: one of the parts of a class. The zero value is the whole class.
type shard struct{ number, count int }

func shardFlag() cli.Flag {
	return &cli.GenericFlag{Name: "shard", Value: new(shard), Usage: "grade only part `K/N` of the class, such as 2/8; --reuse joins the parts' reports"}
}

func (s *shard) Set(value string) error {
	number, count, _ := strings.Cut(value, "/")
	s.number, _ = strconv.Atoi(strings.TrimSpace(number))
	s.count, _ = strconv.Atoi(strings.TrimSpace(count))
	if s.number < 1 || s.number > s.count {
		return errors.New("it must be K/N, with K from 1 to N")
	}
	return nil
}

func (s *shard) String() string {
	if s.count == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.number, s.count)
}

// of returns the students of this shard. They are dealt out in the order of their identities,
// which is the same on every machine and for any order of arguments.
func (s *shard) of(class []intake.Submission) []intake.Submission {
	if s.count == 0 {
		return class
	}
	var identities []string
	for _, student := range class {
		identities = append(identities, record.Identity(student.Name, student.ID))
	}
	slices.Sort(identities)
	return slices.DeleteFunc(slices.Clone(class), func(student intake.Submission) bool {
		place, _ := slices.BinarySearch(identities, record.Identity(student.Name, student.ID))
		return place%s.count != s.number-1
	})
}
