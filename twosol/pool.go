package twosol

import (
	"math/bits"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
)

// A draft is a grid with few solutions, and a clue in each cell where they all agree.
type draft struct {
	clues       sudoku.Grid
	cost        uint16
	fingerprint uint64
}

// clueCost is what one more clue adds to a draft's cost. So does having four
// times the solutions, or having been loosened this many times.
const clueCost = 8

// maxCost is above the cost of any new draft.
const maxCost = 1 << 10

// cost rates a draft: the lower, the nearer it is to a good pair.
func cost(clues, solutions int) int {
	square := uint64(solutions * solutions)
	return clueCost*clues + bits.Len64(square*square)
}

const (
	poolSize  = 1 << 15 // drafts: 3 MB
	maxMemory = 1 << 22 // fingerprints: 16 MB
)

// A pool holds the most promising drafts of a stage, in bounded memory.
type pool struct {
	byCost [maxCost][]draft
	size   int
	worst  int // no draft costs more

	// seen remembers the grids that were pooled or listed. A slot holds the
	// high half of the latest fingerprint whose low bits point to it.
	seen []uint32
}

// newPool returns an empty pool for a number of steps, which is a power of two.
func newPool(steps int) *pool { return &pool{seen: make([]uint32, min(16*steps, maxMemory))} }

func (p *pool) slot(hash uint64) *uint32 { return &p.seen[hash&uint64(len(p.seen)-1)] }
func (p *pool) has(hash uint64) bool     { return *p.slot(hash) == uint32(hash>>32) }
func (p *pool) note(hash uint64)         { *p.slot(hash) = uint32(hash >> 32) }

// offer pools a draft unless it has been seen, and reports whether it did.
func (p *pool) offer(d *draft) bool {
	if p.has(d.fingerprint) || !p.add(d) {
		return false
	}
	p.note(d.fingerprint)
	return true
}

// add pools a draft, and reports whether it did. In a full pool it must take
// the place of a worse one.
func (p *pool) add(d *draft) bool {
	if d.cost >= maxCost {
		return false
	}
	if p.size == poolSize {
		for len(p.byCost[p.worst]) == 0 {
			p.worst--
		}
		if int(d.cost) >= p.worst {
			return false
		}
		p.remove(p.worst, len(p.byCost[p.worst])-1)
	}
	p.byCost[d.cost] = append(p.byCost[d.cost], *d)
	p.size, p.worst = p.size+1, max(p.worst, int(d.cost))
	return true
}

// take moves the cheapest drafts to a batch, until it has n or the pool is
// empty. Ties fall at random.
func (p *pool) take(batch []draft, n int, source *random.Source) []draft {
	for cost := 0; len(batch) < n && p.size > 0; {
		if tied := len(p.byCost[cost]); tied > 0 {
			batch = append(batch, p.remove(cost, source.Below(tied)))
		} else {
			cost++
		}
	}
	return batch
}

func (p *pool) remove(cost, i int) draft {
	drafts := p.byCost[cost]
	d, last := drafts[i], len(drafts)-1
	drafts[i], p.byCost[cost] = drafts[last], drafts[:last]
	if last == 0 {
		p.byCost[cost] = nil // or each cost would hold on to its largest size
	}
	p.size--
	return d
}
