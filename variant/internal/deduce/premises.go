package deduce

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// This file tells a player what a step leans on. Its premises are the candidates that must be
// absent for its pattern to hold, and its blockers are the filled cells that keep those out. A
// hidden single's premises are its digit in the other cells of its house.

// premises lists the candidates whose absence from open cells makes a pattern.
func (b *Board) premises(s *Step) (absent []Marks) {
	add := func(cell int, lacking digits) {
		if b.filled[cell] == 0 || cell == s.Placed.Cell && s.Placed.Digits != 0 {
			absent = append(absent, Marks{cell, lacking & model.UpTo(b.Size) &^ b.domain(cell)})
		}
	}
	if s.confined == 0 {
		for _, cell := range s.Cells {
			add(cell, ^s.Digits)
		}
	}
	for _, group := range s.Groups[:s.confined] {
		for _, cell := range b.Groups[group].Cells {
			if !slices.Contains(s.Cells, cell) {
				add(cell, s.Digits|s.Placed.Digits)
			}
		}
	}
	return absent
}

// isOfRule reports whether a step rests on a rule's arithmetic, and not on who sees whom.
func (s *Step) isOfRule() bool { return s.Rules != nil || s.Sides != nil }

// blockers returns filled cells that account for the premises, none of them needless.
// For a rule they are its own filled cells.
func (b *Board) blockers(s *Step) (chosen []int) {
	earlier := func(cell int) bool { return b.filled[cell] != 0 && (cell != s.Placed.Cell || s.Placed.Digits == 0) }
	if s.isOfRule() {
		return slices.DeleteFunc(slices.Sorted(slices.Values(s.Cells)), func(cell int) bool { return !earlier(cell) })
	}
	return b.cover(b.premises(s), earlier)
}

func (b *Board) isFilled(cell int) bool { return b.filled[cell] != 0 }

// blocks reports whether a filled cell keeps some of the digits out of another.
func (b *Board) blocks(cell int, m Marks) bool {
	return m.Digits&b.domain(cell) != 0 && b.Sees[cell].Has(m.Cell)
}

// cover returns, out of the usable filled cells, some that account for as many absent
// candidates as all do. None of them is needless.
func (b *Board) cover(absent []Marks, usable func(cell int) bool) (chosen []int) {
	for cell := range b.filled {
		if usable(cell) && slices.ContainsFunc(absent, func(m Marks) bool { return b.blocks(cell, m) }) {
			chosen = append(chosen, cell)
		}
	}
	// A cell stays only if, for some premise, no other one that is still chosen blocks the same digit.
	for i, cell := range slices.Backward(chosen) {
		alone := func(m Marks) bool {
			return b.blocks(cell, m) && !slices.ContainsFunc(chosen, func(other int) bool {
				return other != cell && b.filled[other] == b.filled[cell] && b.blocks(other, m)
			})
		}
		if !slices.ContainsFunc(absent, alone) {
			chosen = slices.Delete(chosen, i, i+1)
		}
	}
	return chosen
}

// wholeCover is cover for one digit, or nil if it took an earlier step to rule some of it out.
func (b *Board) wholeCover(absent []Marks) []int {
	chosen := b.cover(absent, b.isFilled)
	for _, m := range absent {
		if !slices.ContainsFunc(chosen, func(cell int) bool { return b.blocks(cell, m) }) {
			return nil
		}
	}
	return chosen
}

// through returns the rules that a step relies on and does not name: those that alone
// make two of its cells see each other, and the filters that account for a premise.
func (b *Board) through(s *Step) []Citation {
	r := reliance{Board: b, step: s}
	if s.isFork() {
		r.tie(s.Cells[0], s.Cells[2])
	}
	if s.isOfRule() && s.Digits == 0 {
		return r.rules
	}
	for _, cell := range s.Cells {
		for _, struck := range s.Struck {
			r.tie(cell, struck.Cell)
		}
		if s.confined == 0 && !s.isOfRule() {
			r.tie(s.Cells[0], cell)
		}
	}
	if !s.isOfRule() {
		for _, m := range b.premises(s) {
			r.account(m)
		}
	}
	return r.rules
}

// A reliance gathers the rules that a step relies on, each once.
type reliance struct {
	*Board
	step  *Step
	rules []Citation
}

func (r *reliance) cite(rule int, cells []int) {
	if !slices.ContainsFunc(r.rules, func(c Citation) bool { return c.Rule == rule }) {
		r.rules = append(r.rules, Citation{rule, cells})
	}
}

// tie cites the rule by which two cells see each other, unless a row, a column, a region or a
// group that the step names does that.
func (r *reliance) tie(one, other int) {
	if !r.Sees[one].Has(other) {
		return
	}
	holdsBoth := func(g model.Group) bool { return slices.Contains(g.Cells, one) && slices.Contains(g.Cells, other) }
	named := slices.ContainsFunc(r.step.Groups, func(i int) bool { return holdsBoth(r.Groups[i]) })
	if g := r.Groups[slices.IndexFunc(r.Groups, holdsBoth)]; g.Rule != model.NoRule && !named {
		r.cite(g.Rule, g.Cells)
	}
}

// account cites the rules by which a cell lacks some candidates.
func (r *reliance) account(absent Marks) {
	blockers := r.step.Blockers
	for digit := range absent.Digits.All() {
		blocks := func(cell int) bool { return r.blocks(cell, Marks{absent.Cell, 1 << digit}) }
		plainly := func(cell int) bool { return blocks(cell) && r.shareHouse(cell, absent.Cell) }
		if i := slices.IndexFunc(blockers, blocks); i >= 0 && !slices.ContainsFunc(blockers, plainly) {
			r.tie(blockers[i], absent.Cell)
		}
	}
	for _, f := range r.Filters {
		if f.Cell == absent.Cell && absent.Digits&^f.Digits != 0 {
			r.cite(f.Rule, []int{f.Cell})
		}
	}
}

// shareHouse reports whether two cells lie in one row, column or region.
func (g *geometry) shareHouse(one, other int) bool {
	a, b := g.linesOf(one), g.linesOf(other)
	return a[0] == b[0] || a[1] == b[1] || g.region[one] != 0 && g.region[one] == g.region[other]
}
