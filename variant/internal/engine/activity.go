package engine

import "math"

// activities pick the clause-learning search's decisions, as VSIDS does in a SAT solver. Each
// candidate's activity rises when it takes part in a conflict, and all decay. The highest
// wins, divided by a power of its cell's number of candidates, as in dom/wdeg.
type activities struct {
	activity [][32]float32 // by cell and digit; empty until the first conflict
	peak     []float32     // by cell: its greatest activity
	bump     float32       // what the next conflict adds; raising it stands for the decay of the rest
}

const decay = 0.995 // with each conflict

// shares are the weights of an activity, by the number of candidates. A placed cell has none.
var shares = func() (table [33]float32) {
	for n := 2; n < len(table); n++ {
		table[n] = float32(math.Pow(float64(n), -1.5))
	}
	return table
}()

func (a *activities) reset(cells int) {
	a.activity, a.bump = a.activity[:0], 1
	zeroed(&a.peak, cells)
}

// choose returns the next decision, unless all cells are placed.
func (a *activities) choose(possible, preferred []digits) (next Literal, open bool) {
	var best float32
	least := a.bump / 64 // so that the fewest candidates decide, until conflicts do
	for cell, set := range possible {
		share := shares[set.Len()]
		if (a.peak[cell]+least)*share <= best {
			continue
		}
		if a.peak[cell] == 0 {
			best, next = least*share, Literal{cell, set & -set}
			continue
		}
		for ; set != 0; set &= set - 1 {
			if score := (a.activity[cell][set.Min()&31] + least) * share; score > best {
				best, next = score, Literal{cell, set & -set}
			}
		}
	}
	if best > 0 && len(preferred) > 0 {
		if liked := possible[next.Cell] & preferred[next.Cell]; liked != 0 {
			next.Digits = liked & -liked
		}
	}
	return next, best > 0
}

// raise shares one bump among some candidates of a cell.
func (a *activities) raise(cell int32, set digits) {
	if len(a.activity) == 0 {
		zeroed(&a.activity, len(a.peak))
	}
	amount := a.bump / float32(set.Len())
	for activity := &a.activity[cell]; set != 0; set &= set - 1 {
		raised := &activity[set.Min()&31]
		*raised += amount
		if *raised > a.peak[cell] {
			a.peak[cell] = *raised
		}
	}
}

// fade makes later conflicts count for more than earlier ones.
func (a *activities) fade() {
	const huge = 1e20
	a.bump /= decay
	if a.bump < huge {
		return
	}
	for cell := range a.activity {
		for digit := range a.activity[cell] {
			a.activity[cell][digit] /= huge
		}
		a.peak[cell] /= huge
	}
	a.bump /= huge
}
