package output

import "os"

// Checkpoint is a file beside an output, which holds the work done so far in case the command is killed.
type Checkpoint struct {
	Path  string
	of    string
	plan  *Plan
	kind  Kind
	aside string // where the checkpoint of an earlier run was moved to
}

// Checkpoint adds the checkpoint of an output that the plan has. An incomplete result that must not replace that output goes there too.
func (p *Plan) Checkpoint(of string, kind Kind) (*Checkpoint, error) {
	c := &Checkpoint{Path: marked(of, incomplete), of: of, plan: p, kind: kind}
	return c, Check(c.Path, kind)
}

// Begin writes the checkpoint, and opens it to be added to. Unless the content
// carries on from an earlier checkpoint, that is kept under another name.
func (c *Checkpoint) Begin(content Content, carriesOn bool) (*os.File, error) {
	if exists(c.Path) && !carriesOn {
		c.aside = numbered(c.of, incomplete, 2)
		if err := os.Rename(c.Path, c.aside); err != nil {
			return nil, err
		}
	}
	if err := Write(c.Path, c.kind, content); err != nil {
		return nil, err
	}
	c.plan.checkpoints = append(c.plan.checkpoints, c.Path)
	return os.OpenFile(c.Path, os.O_WRONLY, 0)
}

// End removes the checkpoint, and the earlier one too, if isNeedless holds for them.
func (c *Checkpoint) End(isNeedless func(path string) bool) {
	for _, path := range []string{c.Path, c.aside} {
		if KindAt(path) == c.kind && isNeedless(path) {
			_ = os.Remove(path) // what stays is only untidy
		}
	}
	if exists(c.aside) {
		c.plan.tellf("kept the earlier %s as %s", c.Path, c.aside)
	}
}
