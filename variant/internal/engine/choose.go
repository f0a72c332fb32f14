package engine

import "math"

// A chooser picks the next guess: the value with the greatest part in recent conflicts,
// for each that its variable has left.
type chooser struct {
	activity [][32]float32 // by variable and value; nil until the first conflict
	peak     []float32     // by variable: its greatest activity
	bump     float32       // what the next conflict adds
}

const (
	decay = 0.995 // of all activity, with each clause learnt

	placementsCredit = 8   // for a conflict that teaches no clause
	setFavour        = 2.5 // which a combination's set gets over a cell
)

// shares are the weights of an activity, by the number of values.
var shares = func() (table [64]float32) {
	for n := 2; n < len(table); n++ {
		table[n] = float32(math.Pow(float64(n), -1.5))
	}
	return table
}()

// choose returns the next guess, unless all is decided.
func (s *Solver) choose() (next Literal, open bool) {
	var best float32
	least := s.bump / 64 // so that the fewest values decide, until conflicts do
	for v, values := range s.possible {
		share := shares[values.Len()]
		if (s.peak[v]+least)*share <= best {
			continue
		}
		if s.peak[v] == 0 {
			best, next = least*share, Literal{v, values & -values}
			continue
		}
		for ; values != 0; values &= values - 1 {
			if score := (s.activity[v][values.Min()&31] + least) * share; score > best {
				best, next = score, Literal{v, values & -values}
			}
		}
	}
	if best > 0 && next.Cell < len(s.Preferred) {
		if liked := s.possible[next.Cell] & s.Preferred[next.Cell]; liked != 0 {
			next.Digits = liked & -liked
		}
	}
	return next, best > 0
}

// credit shares some activity among values of a variable.
func (c *chooser) credit(v int32, values digits, amount float32) {
	if int(v) >= len(c.activity) {
		c.activity = lengthen(c.activity, len(c.peak))
	}
	amount /= float32(values.Len())
	for activity := &c.activity[v]; values != 0; values &= values - 1 {
		a := &activity[values.Min()&31]
		if *a += amount; *a > c.peak[v] {
			c.peak[v] = *a
		}
	}
}

// creditPlacements credits what a failed guess decided: the more, the sooner it failed.
func (s *Solver) creditPlacements(events []event) {
	amount := s.bump * placementsCredit / float32(len(events)+1)
	for _, e := range events {
		if now := e.before & e.kept; now.Single() {
			a := amount
			if int(e.cell) >= s.cells {
				a *= setFavour
			}
			s.credit(e.cell, now, a)
		}
	}
}

// fade makes later conflicts count for more than earlier ones.
func (c *chooser) fade() {
	const huge = 1e20
	if c.bump /= decay; c.bump > huge {
		for v := range c.activity {
			for value := range c.activity[v] {
				c.activity[v][value] /= huge
			}
			c.peak[v] /= huge
		}
		c.bump /= huge
	}
}
