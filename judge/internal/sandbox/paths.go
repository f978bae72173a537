package sandbox

import (
	"os"
	"path/filepath"
	"slices"
)

// installedCopies returns where else the solver may lie.
func installedCopies() (paths []string) {
	for _, dir := range append(filepath.SplitList(os.Getenv("PATH")), "/usr/bin", "/usr/local/bin") {
		paths = append(paths, filepath.Join(dir, "boxjudge"))
	}
	return paths
}

func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

// realPaths drops the paths that do not exist.
func realPaths(paths []string) (found []string) {
	for _, path := range paths {
		if resolved, err := realPath(path); err == nil {
			found = append(found, resolved)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
