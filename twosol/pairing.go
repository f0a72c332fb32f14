package twosol

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/stop"
)

// A placement is a digit in a cell: 9 times the cell, plus the digit less one.
type placement uint16

const allPlacements = 81 * 9

func placementOf(cell, digit uint8) placement { return placement(cell)*9 + placement(digit) - 1 }
func (p placement) cell() int                 { return int(p / 9) }
func (p placement) digit() uint8              { return uint8(p%9) + 1 }

// An agreement is what one solution has in common with its partner, beyond the
// clues. Added to them, it leaves these two solutions and perhaps others.
type agreement struct {
	placements []placement // one for each cell and its image
	clues      int         // how many clues that makes in all
	solutions  int
	cost       int
	key        uint64 // a hash of the placements, which orders agreements the same way on every engine
}

func byCost(a, b agreement) int { return cmp.Or(a.cost-b.cost, cmp.Compare(a.key, b.key)) }

// A pairing rates the agreements among all the solutions of some clues, without
// solving anything again. Its slices are used over and over.
type pairing struct {
	clues     sudoku.Grid
	solutions []sudoku.Grid

	agreements []agreement
	placements []placement // behind the agreements' slices
	holders    []uint64    // for each placement, a bit for each solution that agrees with its partner on it
	ends       []int       // for each solution, where its placements end
}

// maxSolutions is the most that a draft may have.
const maxSolutions = 40

// A demand says which agreements are wanted.
type demand struct {
	from                   int // the index of the first solution to pair
	maxClues, maxSolutions int // that an agreement may make, and leave
}

// addAgreements appends those that meet a demand. Each solution's partner is the
// anchor, or without one the solution's image. The only error is the context's.
func (p *pairing) addAgreements(ctx context.Context, m *mirror, anchor *sudoku.Grid, want demand) error {
	start, words, base := len(p.placements), (len(p.solutions)+63)/64, p.clues.Clues().Len()
	p.compare(m, anchor, words)
	weight := 1
	if anchor == nil {
		weight = 2
	}
	for i, end := range p.ends {
		if i%256 == 0 && stop.Err(ctx) != nil {
			break
		}
		a := agreement{placements: p.placements[start:end], clues: base + end - start}
		start = end
		if a.clues > want.maxClues || i < want.from {
			continue
		}
		for _, each := range a.placements {
			if int(m.cell[each.cell()]) != each.cell() {
				a.clues++
			}
		}
		if a.clues > want.maxClues || a.clues == len(p.clues) {
			continue
		}
		a.solutions = weight * p.holdersOf(a.placements, words, want.maxSolutions/weight)
		if a.solutions > want.maxSolutions {
			continue
		}
		for _, each := range a.placements {
			a.key += mix(uint64(each))
		}
		a.cost = cost(a.clues, a.solutions)
		p.agreements = append(p.agreements, a)
	}
	return stop.Err(ctx)
}

// compare appends each solution's placements, and sets holders and ends.
func (p *pairing) compare(m *mirror, anchor *sudoku.Grid, words int) {
	var buf [81]uint8
	open := buf[:0]
	for cell, image := range &m.cell {
		if p.clues[cell] == 0 && cell <= int(image) {
			open = append(open, uint8(cell))
		}
	}
	p.holders = append(p.holders[:0], make([]uint64, allPlacements*words)...)
	p.ends = p.ends[:0]
	for i := range p.solutions {
		solution := &p.solutions[i]
		var agreed [81]uint8
		var n int
		if anchor != nil {
			n = agreeWith(&agreed, open, solution, anchor)
		} else {
			n = agreeWithImage(&agreed, open, solution, m)
		}
		for _, cell := range agreed[:n] {
			each := placementOf(cell, solution[cell])
			p.placements = append(p.placements, each)
			p.holders[int(each)*words+i/64] |= 1 << (i % 64)
		}
		p.ends = append(p.ends, len(p.placements))
	}
}

// same is 1 if a equals b and 0 if not. A branch here would be a coin toss.
func same(a, b uint8) int { return int((uint32(a^b) - 1) >> 31) }

func agreeWith(agreed *[81]uint8, open []uint8, solution, anchor *sudoku.Grid) (n int) {
	for _, cell := range open {
		agreed[n] = cell
		n += same(solution[cell], anchor[cell])
	}
	return n
}

func agreeWithImage(agreed *[81]uint8, open []uint8, solution *sudoku.Grid, m *mirror) (n int) {
	for _, cell := range open {
		agreed[n] = cell
		n += same(solution[m.cell[cell]], m.digit[solution[cell]])
	}
	return n
}

// holdersOf counts the solutions that hold all the placements, until it passes most.
func (p *pairing) holdersOf(placements []placement, words, most int) (n int) {
	if len(placements) == 0 {
		return len(p.solutions)
	}
	for word := 0; word < words && n <= most; word++ {
		all := ^uint64(0)
		for _, each := range placements {
			all &= p.holders[int(each)*words+word]
		}
		n += bits.OnesCount64(all)
	}
	return n
}

// reset forgets the agreements.
func (p *pairing) reset() { p.agreements, p.placements = p.agreements[:0], p.placements[:0] }

// ranked returns the agreements, each once, from the cheapest.
func (p *pairing) ranked() []agreement {
	slices.SortFunc(p.agreements, byCost)
	return slices.CompactFunc(p.agreements, func(a, b agreement) bool { return byCost(a, b) == 0 })
}

// grid returns the clues with an agreement added.
func (p *pairing) grid(m *mirror, a *agreement) sudoku.Grid {
	g := p.clues
	for _, each := range a.placements {
		m.put(&g, each.cell(), each.digit())
	}
	return g
}

// mostUnusual returns up to n solutions that share their digits with the fewest
// others. A few clues can set such a solution and one more apart from the rest.
func (p *pairing) mostUnusual(n int) []*sudoku.Grid {
	var tally, rarity [81][10]int
	for i := range p.solutions {
		for cell, digit := range &p.solutions[i] {
			tally[cell][digit]++
		}
	}
	for cell := range tally {
		for digit, count := range &tally[cell] {
			if count > 1 {
				rarity[cell][digit] = 1 << 16 / count
			}
		}
	}
	type rated struct {
		solution *sudoku.Grid
		rarity   int
	}
	top := make([]rated, 0, n+1)
	for i := range p.solutions {
		r := rated{solution: &p.solutions[i]}
		for cell, digit := range r.solution {
			r.rarity += rarity[cell][digit]
		}
		place, _ := slices.BinarySearchFunc(top, r, func(a, b rated) int {
			if a.rarity != b.rarity {
				return b.rarity - a.rarity
			}
			return compareGrids(*a.solution, *b.solution)
		})
		top = slices.Insert(top, place, r)[:min(len(top)+1, n)]
	}
	solutions := make([]*sudoku.Grid, len(top))
	for i, r := range top {
		solutions[i] = r.solution
	}
	return solutions
}
