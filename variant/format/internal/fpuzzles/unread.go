package fpuzzles

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	words "github.com/sudoku/sudoku/internal/scan/keys"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/jsonwalk"
)

// An omission counts the things of one sort that are not understood.
type omission struct {
	sort, first string
	count       int
}

func (o omission) String() string {
	switch {
	case o.first == "" && o.count == 1:
		return o.sort
	case o.first == "":
		return fmt.Sprintf("%s (%d)", o.sort, o.count)
	case o.count == 1:
		return fmt.Sprintf("%s (at %s)", o.sort, o.first)
	}
	return fmt.Sprintf("%s (%d, the first at %s)", o.sort, o.count, o.first)
}

// leaveOut counts one more thing of a sort. Without a cell, it is at the first that v names.
func (d *decoder) leaveOut(sort string, v value, cell string) {
	i := slices.IndexFunc(d.omissions, func(o omission) bool { return o.sort == sort })
	if i < 0 {
		if cell == "" {
			cell = firstCell(v)
		}
		i, d.omissions = len(d.omissions), append(d.omissions, omission{sort: sort, first: cell})
	}
	d.omissions[i].count++
}

var errRest = fmt.Errorf("%w: the file has more beside its rules than the limits of %d keys, %d sorts of them and %d bytes",
	sudoku.ErrOption, maxEntries, variant.MaxUnread, variant.MaxExtra)

// countRest counts a key that Extra will keep.
func (d *decoder) countRest(v value) error {
	d.restKeys++
	d.restBytes += jsonwalk.Weight(v.Text)
	if d.restKeys > maxEntries || d.restBytes > variant.MaxExtra || len(d.omissions) > variant.MaxUnread {
		return errRest
	}
	return nil
}

// readUnknown makes the readers' two tests on a key that has no meaning here. A word
// that names a rule is refused, and any other flag, cell or list of numbers is unread.
func (d *decoder) readUnknown(name string, v value, within, cell string) error {
	if err := d.countRest(v); err != nil || v.IsBlank() || slices.Contains(harmlessKeys, name) {
		return err
	}
	switch note := words.Weigh([]byte(name), []byte(d.conceal(v))); note.Weight {
	case words.Harmless:
	case words.Unread:
		d.leaveOut(within+"the key "+note.What, v, cell)
	default:
		if first := firstCell(v); first != "" {
			return fmt.Errorf("unknown rule %s, at %s", note.What, strings.ToUpper(first))
		}
		return fmt.Errorf("unknown rule %s", note.What)
	}
	return nil
}

// firstCell returns the first cell that a string of v begins with, or "".
func firstCell(v value) string {
	for token := range v.Tokens() {
		if p, _, ok := cutPlace(token[1:]); ok {
			return variant.Cell(p).String()
		}
	}
	return ""
}
