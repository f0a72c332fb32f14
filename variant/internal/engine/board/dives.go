package board

import "math/bits"

// A diver opens a search with dives: random descents, each of which backtracks for a while near the
// bottom and then restarts. So the first decisions, which matter most, rest on what the depths have
// taught, and where solutions are many no early mistake is fatal.
//
// The branchings along a descent foretell the size of the whole tree (Knuth's estimator). The dives
// go on until they have cost a small share of that, and then the search runs to its end.
type diver struct {
	diving    bool
	dives     int     // that have touched bottom
	width     float64 // of the tree at the depth of the descent; 0 if there is none under way
	nodes     float64 // of the tree down to there
	foretold  float64 // the running mean of nodes
	restartAt int     // in probes
}

// touchBottom ends the descent, if there is one, at a node whose options have all failed.
func (s *Search) touchBottom() {
	if s.width == 0 {
		return
	}
	s.dives++
	s.foretold += (s.nodes - s.foretold) / float64(1+s.dives/4)
	s.width, s.nodes, s.restartAt = 0, 0, s.probes+s.tuning.Lingering*Luby(s.dives)
}

// restart takes back all decisions. What was refuted at the start stays so.
func (s *Search) restart() {
	s.depth, s.path = 0, s.path[:0]
	s.survey(&s.stack[0])
	s.diving = float64(s.probes) < s.tuning.DiveShare*s.foretold
	if s.diving {
		s.width = 1
	}
}

// Luby returns the n-th of Luby's sequence 1, 1, 2, 1, 1, 2, 4, 1, ...: runs of each length get equal time.
func Luby(n int) int {
	for n&(n+1) != 0 {
		n -= 1<<(bits.Len(uint(n))-1) - 1
	}
	return (n + 1) / 2
}
