//go:build linux && (amd64 || arm64)

package sandbox

import (
	"maps"
	"path/filepath"
	"slices"
	"sync"
)

// plan is a view worked out into real paths. Both tiers build the same plan.
type plan struct {
	Tier  tier
	Trees []tree            // parents first
	Links map[string]string // from a path as it was given to its real path
	Write string
}

// tree is a file or a folder that is shown, or one within a shown folder that is not.
type tree struct {
	Path  string
	Shown bool
}

const devNull = "/dev/null"

// systemPaths leaves out the places under /usr where people keep their own work,
// and /dev/zero, whose shared mappings would hide memory from the limit.
var systemPaths = sync.OnceValue(func() map[string]string {
	return resolveAll([]string{
		"/bin", "/lib", "/lib32", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec",
		"/usr/include", "/usr/share", "/usr/local/bin", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec",
		"/usr/local/include", "/etc/ld.so.cache", "/etc/alternatives", devNull, "/dev/random", "/dev/urandom",
	})
})

func resolveAll(paths []string) map[string]string {
	resolved := map[string]string{}
	for _, path := range paths {
		if target, err := realPath(path); err == nil {
			resolved[path] = target
		}
	}
	return resolved
}

// plan lets the nearest named ancestor of a path decide whether it is shown.
func (s *Sandbox) plan(view View) plan {
	p := plan{Tier: s.tier, Links: resolveAll(view.Read), Write: view.Write}
	maps.Copy(p.Links, systemPaths())
	shown := map[string]bool{}
	for _, target := range p.Links {
		shown[target] = true
	}
	maps.DeleteFunc(p.Links, func(path, target string) bool { return path == target })
	for _, path := range s.hidden {
		if !shown[path] && withinShown(shown, path) {
			shown[path] = false
		}
	}
	for _, path := range slices.Sorted(maps.Keys(shown)) {
		if shown[path] != withinShown(shown, path) {
			p.Trees = append(p.Trees, tree{path, shown[path]})
		}
	}
	return p
}

func withinShown(shown map[string]bool, path string) bool {
	for path != "/" {
		path = filepath.Dir(path)
		if isShown, named := shown[path]; named {
			return isShown
		}
	}
	return false
}
