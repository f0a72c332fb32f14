package deduce

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// This file tells a player why the other combinations of a cage do not fit it. A combination
// fits if its digits can be matched with the cells. By Hall's theorem, one that cannot has
// some cells with too few of its digits between them, and those are the reason. The commonest
// case is simpler: one of its digits has no place at all.

// A Misfit is one reason, and the combinations that it rules out.
type Misfit struct {
	Sets     []digits // with the digits of the filled cells
	Digit    int      // that has no place, or 0
	Because  []Marks  // otherwise the cells that are the reason, with all that they hold or may take
	Blockers []int    // the filled cells that keep the Digit out, if they do so by themselves
}

// A cage is a rule with combinations, as it was before a step.
type cage struct {
	held   digits
	filled []Marks
	open   []Marks
	sets   []digits // all that the open cells could hold, were it not for their candidates
}

// mostCombinations is above the number for a sum of mostCombinedDigits cells on any grid.
const mostCombinations = 1 << 17

// cageBefore returns the cage or the run of a subject, with what was just struck given back.
func (b *Board) cageBefore(s *subject, struck []Marks) (c cage) {
	c.held = b.held(s.cells)
	for _, cell := range s.cells {
		m := Marks{cell, b.domain(cell)}
		if i := slices.IndexFunc(struck, func(lost Marks) bool { return lost.Cell == cell }); i >= 0 {
			m.Digits |= struck[i].Digits
		}
		if b.filled[cell] != 0 {
			c.filled = append(c.filled, m)
		} else {
			c.open = append(c.open, m)
		}
	}
	switch rule := s.rule.(type) {
	case *sum:
		due := rule.Total
		for digit := range c.held.All() {
			due -= digit
		}
		c.sets, _ = model.SetsWithSum(model.UpTo(b.Size)&^c.held, len(c.open), due, mostCombinations)
	case *choiceOfSets:
		for _, set := range rule.Sets {
			if c.held&^set == 0 {
				c.sets = append(c.sets, set&^c.held)
			}
		}
	}
	return c
}

// explainCage gives a step on a cage its Misfits, for the combinations that it drops, and
// adds what blocks them to its Blockers.
func (b *Board) explainCage(s *Step, in *subject, isDropped func(set digits) bool) {
	c := b.cageBefore(in, s.Struck)
	dropped := slices.DeleteFunc(c.sets, func(set digits) bool { return !isDropped(set | c.held) })
	if c.filled != nil {
		s.Misfits = []Misfit{{Because: c.filled}}
	}
	// Each turn finds one reason, and takes off the list all that it rules out. absent gathers the
	// candidates that the reasons need to be gone.
	var absent []Marks
	for len(dropped) > 0 && !b.stopped(b.Size*len(dropped)) {
		misfit, rulesOut := c.reasonFor(dropped)
		var all digits
		dropped = slices.DeleteFunc(dropped, func(set digits) bool {
			if !rulesOut(set) {
				return false
			}
			misfit.Sets, all = append(misfit.Sets, set|c.held), all|set
			return true
		})
		lacking := lackingIn(misfit.Because, all)
		if misfit.Digit != 0 {
			lacking = lackingIn(c.open, 1<<misfit.Digit)
			misfit.Blockers = b.wholeCover(lacking)
		}
		slices.SortFunc(misfit.Sets, inOrderOfDigits)
		if len(misfit.Sets) > mostSets {
			misfit.Sets = nil
		}
		s.Misfits, absent = append(s.Misfits, misfit), append(absent, lacking...)
	}
	var fitting digits
	for _, set := range s.Sets {
		fitting |= set &^ c.held
	}
	if slices.ContainsFunc(s.Struck, func(m Marks) bool { return m.Digits&fitting != 0 }) {
		absent = append(absent, lackingIn(c.open, fitting)...) // the other cells cannot take the rest
	}
	s.Blockers = append(s.Blockers, b.cover(absent, b.isFilled)...)
	for _, m := range s.Misfits {
		s.Blockers = append(s.Blockers, m.Blockers...)
	}
	for _, m := range c.filled {
		s.Blockers = append(s.Blockers, m.Cell)
	}
	slices.Sort(s.Blockers)
	s.Blockers = slices.Compact(s.Blockers)
}

// inOrderOfDigits sorts sets as words: by their least digit, then by the next.
func inOrderOfDigits(x, y digits) int {
	return cmp.Compare(bits.Reverse32(uint32(y)), bits.Reverse32(uint32(x)))
}

// lackingIn returns those of some digits that each cell lacks.
func lackingIn(cells []Marks, wanted digits) (lacking []Marks) {
	for _, m := range cells {
		lacking = append(lacking, Marks{m.Cell, wanted &^ m.Digits})
	}
	return lacking
}

// reasonFor returns why at least one of some combinations does not fit, and the test of which
// do not for the same reason. It prefers the homeless digit that is in most.
func (c *cage) reasonFor(dropped []digits) (Misfit, func(set digits) bool) {
	var offer digits
	for _, m := range c.open {
		offer |= m.Digits
	}
	var uses [model.MaxSize + 1]int
	for _, set := range dropped {
		for digit := range (set &^ offer).All() {
			uses[digit]++
		}
	}
	if digit := slices.Index(uses[:], slices.Max(uses[:])); digit != 0 {
		return Misfit{Digit: digit}, func(set digits) bool { return set.Has(digit) }
	}
	cells := hallViolator(c.open, dropped[0])
	if cells == nil { // a renban line too long to search: all its cells are the reason
		return Misfit{Because: c.open}, func(digits) bool { return true }
	}
	return Misfit{Because: cells}, func(set digits) bool { return starves(cells, set) }
}

// starves reports whether some cells have too few of a set's digits between them.
func starves(cells []Marks, set digits) bool {
	var offer digits
	for _, m := range cells {
		offer |= m.Digits & set
	}
	return offer.Len() < len(cells)
}

// hallViolator returns few cells that a set starves: the fewest, in a cage of the usual sizes.
func hallViolator(open []Marks, set digits) (fewest []Marks) {
	var chosen []Marks
	// The bits of subset pick the cells.
	for subset := range digits(1) << min(len(open), mostCombinedDigits) {
		if fewest != nil && subset.Len() >= len(fewest) {
			continue
		}
		chosen = chosen[:0]
		for i := range subset.All() {
			chosen = append(chosen, open[i])
		}
		if starves(chosen, set) {
			fewest = slices.Clone(chosen)
		}
	}
	return fewest
}
