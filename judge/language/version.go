package language

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
)

// Toolchain describes the tools of a language, in words that are the same on
// every machine that has the same tools. It asks them once, and builds nothing.
func (b *Builder) Toolchain(ctx context.Context, l *Language) (string, error) {
	return b.versions.get(ctx, l.Name, func() (string, error) {
		tools, err := b.toolchain(ctx, l)
		if err != nil {
			return "", err
		}
		if l.version == nil {
			return tools.digests()
		}
		answer, err := b.tools.ask(ctx, l.version[0], l.version[1:]...)
		firstLine, _, _ := strings.Cut(answer, "\n")
		return strings.TrimSpace(firstLine), err
	})
}

// digests describes tools that a suite names, whose way to print a version is unknown.
func (t toolchain) digests() (string, error) {
	var digests []string
	for _, name := range slices.Sorted(maps.Keys(t)) {
		hash := sha256.New()
		if err := copyFile(hash, func() (io.ReadCloser, error) { return os.Open(t[name].path) }); err != nil {
			return "", err
		}
		digests = append(digests, fmt.Sprintf("%s sha256:%.8x", name, hash.Sum(nil)))
	}
	return strings.Join(digests, ", "), nil
}
