package language

import (
	"slices"
	"testing"
)

func TestVersionNumbers(t *testing.T) {
	for line, want := range map[string][]int{
		"gcc (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0":                         {11, 4, 0},
		"g++.exe (x86_64-posix-seh-rev0, Built by MinGW-W64 project) 8.1.0": {8, 1, 0},
		"Apple clang version 15.0.0 (clang-1500.3.9.4)":                     {15, 0, 0},
		"compile version go1.26.8":                                          {1, 26, 8},
		"javac 1.8.0_292":                                                   {1, 8, 0},
		"javac 21":                                                          {21},
		"v12.22.9":                                                          {12, 22, 9},
		"a compiler of our own":                                             nil,
	} {
		if got := versionNumbers(line); !slices.Equal(got, want) {
			t.Errorf("%s: got %v", line, got)
		}
	}
}
