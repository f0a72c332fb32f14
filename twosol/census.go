package twosol

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/stop"
)

// A claim is a digit in a cell: 9 times the cell, plus the digit less one.
type claim uint16

const allClaims = 81 * 9

func claimOf(cell, digit uint8) claim { return claim(cell)*9 + claim(digit) - 1 }
func (c claim) cell() int             { return int(c / 9) }
func (c claim) digit() uint8          { return uint8(c%9) + 1 }

// An agreement is what one solution has in common with its partner, beyond the
// clues. Added to them, it leaves these two solutions and perhaps others.
type agreement struct {
	claims    []claim // one for each cell and its image
	clues     int     // how many clues that makes in all
	solutions int
	cost      int
	key       uint64 // a hash of the claims, which orders agreements the same way on every engine
}

func byCost(a, b agreement) int { return cmp.Or(a.cost-b.cost, cmp.Compare(a.key, b.key)) }

// A census rates the agreements among all the solutions of some clues, without
// solving anything again. Its slices are used over and over.
type census struct {
	clues     sudoku.Grid
	solutions []sudoku.Grid

	agreements []agreement
	claims     []claim  // behind the agreements' slices
	holders    []uint64 // for each claim, a bit for each solution that agrees with its partner on it
	ends       []int    // for each solution, where its claims end
}

// maxSolutions is the most that a draft may have.
const maxSolutions = 40

// survey appends the agreements that make at most maxClues clues and leave at
// most maxSolutions. Each solution's partner is the anchor, or without one the
// solution's image. The only error is the context's.
func (c *census) survey(ctx context.Context, m *mirror, anchor *sudoku.Grid, maxClues int) error {
	start, words, base := len(c.claims), (len(c.solutions)+63)/64, c.clues.Clues().Len()
	c.compare(m, anchor, words)
	weight := 1
	if anchor == nil {
		weight = 2
	}
	for i, end := range c.ends {
		if i%256 == 0 && stop.Err(ctx) != nil {
			break
		}
		a := agreement{claims: c.claims[start:end], clues: base + end - start}
		start = end
		if a.clues > maxClues {
			continue
		}
		for _, claim := range a.claims {
			if int(m.cell[claim.cell()]) != claim.cell() {
				a.clues++
			}
		}
		if a.clues > maxClues || a.clues == len(c.clues) {
			continue
		}
		if a.solutions = weight * c.holdersOf(a.claims, words, maxSolutions/weight); a.solutions > maxSolutions {
			continue
		}
		for _, claim := range a.claims {
			a.key += mix(uint64(claim))
		}
		a.cost = cost(a.clues, a.solutions)
		c.agreements = append(c.agreements, a)
	}
	return stop.Err(ctx)
}

// compare appends each solution's claims, and sets holders and ends.
func (c *census) compare(m *mirror, anchor *sudoku.Grid, words int) {
	var buf [81]uint8
	open := buf[:0]
	for cell, image := range &m.cell {
		if c.clues[cell] == 0 && cell <= int(image) {
			open = append(open, uint8(cell))
		}
	}
	c.holders = append(c.holders[:0], make([]uint64, allClaims*words)...)
	c.ends = c.ends[:0]
	for i := range c.solutions {
		solution := &c.solutions[i]
		var agreed [81]uint8
		var n int
		if anchor != nil {
			n = agreeWith(&agreed, open, solution, anchor)
		} else {
			n = agreeWithImage(&agreed, open, solution, m)
		}
		for _, cell := range agreed[:n] {
			claim := claimOf(cell, solution[cell])
			c.claims = append(c.claims, claim)
			c.holders[int(claim)*words+i/64] |= 1 << (i % 64)
		}
		c.ends = append(c.ends, len(c.claims))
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

// holdersOf counts the solutions that hold all the claims, until it passes most.
func (c *census) holdersOf(claims []claim, words, most int) (n int) {
	if len(claims) == 0 {
		return len(c.solutions)
	}
	for word := 0; word < words && n <= most; word++ {
		all := ^uint64(0)
		for _, claim := range claims {
			all &= c.holders[int(claim)*words+word]
		}
		n += bits.OnesCount64(all)
	}
	return n
}

// reset forgets the agreements.
func (c *census) reset() { c.agreements, c.claims = c.agreements[:0], c.claims[:0] }

// ranked returns the agreements, each once, from the cheapest.
func (c *census) ranked() []agreement {
	slices.SortFunc(c.agreements, byCost)
	return slices.CompactFunc(c.agreements, func(a, b agreement) bool { return byCost(a, b) == 0 })
}

// grid returns the clues with an agreement added.
func (c *census) grid(m *mirror, a *agreement) sudoku.Grid {
	g := c.clues
	for _, claim := range a.claims {
		m.put(&g, claim.cell(), claim.digit())
	}
	return g
}

// loners returns up to n solutions that share their digits with the fewest
// others. A few clues can set such a solution and one more apart from the rest.
func (c *census) loners(n int) []*sudoku.Grid {
	var tally, rarity [81][10]int
	for i := range c.solutions {
		for cell, digit := range &c.solutions[i] {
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
	type loner struct {
		solution *sudoku.Grid
		rarity   int
	}
	top := make([]loner, 0, n+1)
	for i := range c.solutions {
		l := loner{solution: &c.solutions[i]}
		for cell, digit := range l.solution {
			l.rarity += rarity[cell][digit]
		}
		place, _ := slices.BinarySearchFunc(top, l, func(a, b loner) int {
			if a.rarity != b.rarity {
				return b.rarity - a.rarity
			}
			return compareGrids(*a.solution, *b.solution)
		})
		top = slices.Insert(top, place, l)[:min(len(top)+1, n)]
	}
	solutions := make([]*sudoku.Grid, len(top))
	for i, l := range top {
		solutions[i] = l.solution
	}
	return solutions
}
