package safetext

import "fmt"

// Names tells things of one name apart.
type Names map[string]int

// Unique returns name, with a number if it has been returned before.
func (n Names) Unique(name string) string {
	for base := name; n[name] > 0; name = fmt.Sprintf("%s (%d)", base, n[base]) {
		n[base]++
	}
	n[name]++
	return name
}
