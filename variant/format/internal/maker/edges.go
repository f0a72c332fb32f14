package maker

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

// This file has dots, X and V, and the negative constraints. Those are worked out edge by
// edge as Sudoku Maker has them. Our rules of the whole grid then say as much of that as
// they can, and tables say the rest.

// A measure is what a mark tells of the two digits at its edge.
type measure int

const (
	differences measure = iota
	ratios
	sums
	measures
)

// of is 0 for the ratio of digits of which neither divides the other.
func (m measure) of(x, y int) int {
	low, high := min(x, y), max(x, y)
	switch {
	case m == differences:
		return high - low
	case m == sums:
		return high + low
	case high%low == 0:
		return high / low
	}
	return 0
}

// A mark is a dot, an X or a V.
type mark struct {
	measure    measure
	value      int
	constraint int  // its offset, which tells it from the others
	overrides  bool // it lifts the bans of the other colour
}

// A ban forbids some values at each edge that has no mark of its own constraint.
type ban struct {
	measure    measure
	values     digitMask
	constraint int
}

type edges struct {
	marks map[edge][]mark
	bans  []ban
	from  constraint // the last that had a ban
}

func (d *decoder) addBan(m measure, values digitMask) {
	if values != 0 {
		d.edges.bans, d.edges.from = append(d.edges.bans, ban{m, values, d.current.Offset}), d.current
	}
}

func (d *decoder) readNonConsecutive(fields) { d.addBan(differences, 1<<1) }

func marks(m measure, overrideKey string) reader {
	rule := [...]func(int, variant.Cell, variant.Cell) variant.Rule{variant.Difference, variant.Ratio, variant.XV}[m]
	usual := [...]int{differences: 1, ratios: 2, sums: 0}[m]
	return func(d *decoder, f fields) {
		if d.edges.marks == nil {
			d.edges.marks = map[edge][]mark{}
		}
		for _, v := range d.list(f["clues"]) {
			e, n := d.edge(v.Get("edge")), d.numberOr(v.Get("value"), usual)
			const mostAtAnEdge = 8
			d.edges.marks[e] = append(d.edges.marks[e], mark{m, n, d.current.Offset, f[overrideKey].Text != "false"})
			if len(d.edges.marks[e]) > mostAtAnEdge {
				d.overLimit("marks at one edge", mostAtAnEdge)
			}
			if m != sums || isXOrV(n) {
				d.add(rule(n, e[0], e[1]))
			}
		}
		var banned digitMask
		for _, n := range d.numbers(f["negative"]) {
			if n > 0 {
				banned |= 1 << n
			}
		}
		d.addBan(m, banned)
	}
}

func isXOrV(sum int) bool { return sum == 5 || sum == 10 }

// left returns the values that a ban still forbids beside a mark.
func (b ban) left(m mark, size int) digitMask {
	switch {
	case m.constraint == b.constraint, m.overrides && m.measure == differences && b.measure == ratios:
		return 0
	case m.measure == differences && b.measure == differences && m.value == 1:
		return b.values &^ (1 << 1)
	case m.overrides && m.measure == ratios && b.measure == differences:
		for low := 1; m.value > 1 && low <= size/m.value; low++ {
			if b.values.has(low * (m.value - 1)) {
				return 0
			}
		}
	}
	return b.values
}

// A side is an edge, and the values that are forbidden there.
type side struct {
	edge
	marks  []mark
	banned [measures]digitMask
}

func (d *decoder) sides() (sides []side) {
	for i := range d.size * d.size {
		for _, direction := range []variant.Direction{variant.Right, variant.Down} {
			c := cells.At(i, d.size)
			s := side{edge: edge{c, step(c, direction, 1)}}
			if !cells.OnGrid(s.edge[1], d.size) {
				continue
			}
			s.marks = d.edges.marks[s.edge]
			for _, b := range d.edges.bans {
				for _, m := range s.marks {
					b.values = b.left(m, d.size)
				}
				s.banned[b.measure] |= b.values
			}
			sides = append(sides, s)
		}
	}
	return sides
}

// isBare reports whether our negative rules of a measure hold at the side.
func (s *side) isBare(of measure) bool {
	return !slices.ContainsFunc(s.marks, func(m mark) bool {
		return of == sums && m.measure == sums && isXOrV(m.value) || of != sums && m.measure != sums
	})
}

func (d *decoder) addNegatives() {
	if len(d.edges.bans) == 0 || d.err != nil {
		return
	}
	d.current = d.edges.from
	var shown [measures]digitMask
	for _, marks := range d.edges.marks {
		for _, m := range marks {
			shown[m.measure] |= 1 << uint(m.value)
		}
	}
	sides := d.sides()
	var said [measures]digitMask // by our rules, at the bare sides
	for _, ours := range []struct {
		rule    variant.Rule
		measure measure
		values  digitMask
	}{
		{variant.NonConsecutive(), differences, 1 << 1},
		{variant.NegativeDifference(), differences, shown[differences]},
		{variant.NegativeRatio(), ratios, cmp.Or(shown[ratios], 1<<2)},
		{variant.NegativeXV(), sums, 1<<5 | 1<<10},
	} {
		saysMore := func(s side) bool { return s.isBare(ours.measure) && ours.values&^s.banned[ours.measure] != 0 }
		isAsked := slices.ContainsFunc(d.edges.bans, func(b ban) bool { return b.measure == ours.measure })
		if isAsked && ours.values&^said[ours.measure] != 0 && !slices.ContainsFunc(sides, saysMore) {
			d.add(ours.rule)
			said[ours.measure] |= ours.values
		}
	}
	for _, s := range sides {
		for m := range measures {
			if s.isBare(m) {
				s.banned[m] &^= said[m]
			}
		}
		d.addBanned(&s)
	}
}

// addBanned adds a table if the bans at a side forbid digits that its marks allow.
func (d *decoder) addBanned(s *side) {
	if s.banned == [measures]digitMask{} || d.err != nil {
		return
	}
	matters := false
	tuples := d.tuples(2, func(t []int) bool {
		isBanned := false
		for m := range measures {
			isBanned = isBanned || s.banned[m].has(m.of(t[0], t[1]))
		}
		isBroken := func(m mark) bool {
			return (m.measure != sums || isXOrV(m.value)) && m.measure.of(t[0], t[1]) != m.value
		}
		matters = matters || isBanned && t[0] != t[1] && !slices.ContainsFunc(s.marks, isBroken)
		return !isBanned
	})
	if matters {
		d.addTable(tuples, s.edge[:]...)
	}
}
