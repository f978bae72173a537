package language

import (
	"context"
	"sync"
)

// memo computes one value for each key, and keeps it.
type memo[K comparable, V any] struct {
	entries sync.Map // of *memoEntry[V], by K
}

type memoEntry[V any] struct {
	sync.Mutex
	done  bool
	value V
	err   error
}

// get returns the key's value or error, and computes it on first use. A result that came
// after ctx ended is not kept, since the next caller may have more time.
func (m *memo[K, V]) get(ctx context.Context, key K, compute func() (V, error)) (V, error) {
	stored, _ := m.entries.LoadOrStore(key, &memoEntry[V]{})
	entry := stored.(*memoEntry[V])
	entry.Lock()
	defer entry.Unlock()
	if !entry.done {
		entry.value, entry.err = compute()
		entry.done = ctx.Err() == nil
	}
	return entry.value, entry.err
}
