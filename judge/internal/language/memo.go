package language

import (
	"context"
	"sync"
)

// lazy is a value that is computed on first use.
type lazy[V any] struct {
	sync.Mutex
	done  bool
	value V
	err   error
}

// get does not keep a result that came after ctx ended, since the next caller may have more time.
func (l *lazy[V]) get(ctx context.Context, compute func() (V, error)) (V, error) {
	l.Lock()
	defer l.Unlock()
	if !l.done {
		l.value, l.err = compute()
		l.done = ctx.Err() == nil
	}
	return l.value, l.err
}

// memo is a lazy value for each key.
type memo[K comparable, V any] struct{ values sync.Map }

func (m *memo[K, V]) get(ctx context.Context, key K, compute func() (V, error)) (V, error) {
	stored, _ := m.values.LoadOrStore(key, &lazy[V]{})
	return stored.(*lazy[V]).get(ctx, compute)
}
