package variant

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/search"
)

// witness returns the one solution that the known rules leave. With none or several, what is
// Unread is likely to be a rule that matters, and any answer would be about another puzzle.
func (p *Puzzle) witness(ctx context.Context) (Grid, error) {
	solution, count, err := p.countToTwo(ctx)
	switch {
	case err != nil:
		return Grid{}, err
	case count == 0:
		return Grid{}, p.refuseUnread("the known rules leave " + sudoku.ErrNoSolution.Error())
	case count > 1:
		return Grid{}, p.refuseUnread("the known rules leave " + sudoku.ErrMultiple.Error())
	}
	return solution, nil
}

// checkUnread refuses a puzzle that has something Unread and no witness.
func (p *Puzzle) checkUnread(ctx context.Context) error {
	if len(p.Unread) == 0 {
		return nil
	}
	_, err := p.witness(ctx)
	return err
}

// mostNamed is how many of the Unread an error quotes.
const mostNamed = 5

func (p *Puzzle) refuseUnread(why string) error {
	var names []string
	for _, name := range p.Unread[:min(len(p.Unread), mostNamed)] {
		if !strings.Contains(name, `"`) || !strconv.CanBackquote(name) || len(name) > 80 { // a key's name has its quotes already
			name = fmt.Sprintf("%.80q", name)
		}
		names = append(names, name)
	}
	list := strings.Join(names, ", ")
	if more := len(p.Unread) - len(names); more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	return search.Refuse("Unread", "has %s, which was not understood and may be a rule, and %s", list, why)
}
