package maker

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

type line = []variant.Cell

func eachLine(rule func(...variant.Cell) variant.Rule) reader {
	return func(d *decoder, f fields) {
		for _, l := range d.lines(f["lines"]) {
			d.add(rule(l...))
		}
	}
}

// addStroked adds rules that are drawn as some lines, in the setter's colour.
func (d *decoder) addStroked(lines []line, rules ...variant.Rule) {
	for _, r := range rules {
		d.add(r)
	}
	if d.err == nil {
		d.extra.Stroke(rules, d.size, lines, d.colour, d.thickness)
	}
}

func (d *decoder) readThermometers(f fields) {
	rule := variant.Thermo
	if f["slow"].Text == "true" {
		rule = variant.SlowThermo
	}
	for _, l := range d.lines(f["thermometers"]) {
		d.add(rule(l...))
	}
}

// readArrows sorts each bulb, since the program reads a pill in reading order.
func (d *decoder) readArrows(f fields) {
	for _, v := range d.list(f["bulbsWithArrows"]) {
		bulb := d.cells(v.Get("bulbCells"))
		slices.SortFunc(bulb, func(a, b variant.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
		for _, l := range d.lines(v.Get("arrows")) {
			if d.err == nil {
				d.add(variant.Arrow(bulb, l[1:]))
			}
		}
	}
}

func (d *decoder) readWhispers(f fields) {
	const usual = 5 // on every size
	least := d.numberOr(f["minDifference"], usual)
	if least < 1 {
		d.fail(f["minDifference"], "their difference is %d, and must be at least 1", least)
	}
	for _, l := range d.lines(f["lines"]) {
		d.addStroked([]line{l}, variant.Whispers(least, l...))
	}
}

// A partition is a union-find forest over cells.
type partition map[variant.Cell]variant.Cell

func (p partition) root(c variant.Cell) variant.Cell {
	parent, ok := p[c]
	if !ok {
		return c
	}
	p[c] = p.root(parent)
	return p[c]
}

func (p partition) join(a, b variant.Cell) {
	if a, b := p.root(a), p.root(b); a != b {
		p[b] = a
	}
}

// gather groups items by the class of a cell of each, in order.
func gather[T any](p partition, items []T, cellOf func(T) variant.Cell) (groups [][]T) {
	places := map[variant.Cell]int{}
	for _, item := range items {
		root := p.root(cellOf(item))
		if _, ok := places[root]; !ok {
			places[root], groups = len(groups), append(groups, nil)
		}
		groups[places[root]] = append(groups[places[root]], item)
	}
	return groups
}

// figures groups the lines that share cells.
func figures(lines []line) [][]line {
	joined := partition{}
	for _, l := range lines {
		for _, c := range l {
			joined.join(l[0], c)
		}
	}
	return gather(joined, lines, func(l line) variant.Cell { return l[0] })
}

func eachOnce(lines []line) line {
	seen := map[variant.Cell]bool{}
	return slices.DeleteFunc(slices.Concat(lines...), func(c variant.Cell) bool {
		repeats := seen[c]
		seen[c] = true
		return repeats
	})
}

func (d *decoder) readRenbans(f fields) {
	for _, figure := range figures(d.lines(f["lines"])) {
		d.addStroked(figure, variant.Renban(slices.Concat(figure...)...))
	}
}

// readRegionSums keeps a plain line as it is. Any other figure becomes a rule for each
// pair of pieces, since our rule knows neither branches nor loops.
func (d *decoder) readRegionSums(f fields) {
	region := func(c variant.Cell) int { return d.labels[cells.Index(c, d.size)] }
	for _, figure := range figures(d.lines(f["lines"])) {
		joined, all := partition{}, eachOnce(figure)
		visits := map[int]int{}
		for _, l := range figure {
			for i, c := range l {
				if i > 0 && region(c) == region(l[i-1]) {
					joined.join(l[i-1], c)
				} else {
					visits[region(c)]++
				}
			}
		}
		pools := f["singleRegionTotals"].Text == "true" && slices.Max(slices.Collect(maps.Values(visits))) > 1
		if len(figure) == 1 && len(all) == len(figure[0]) && !pools && visits[cells.NoRegion] == 0 {
			d.addStroked(figure, variant.RegionSum(all...))
			continue
		}
		if visits[cells.NoRegion] > 0 {
			d.fail(d.current.value, "the one at %v passes a cell that is in no region", all[0])
			return
		}
		if pools {
			for _, c := range all {
				joined.join(all[slices.IndexFunc(all, func(first variant.Cell) bool { return region(first) == region(c) })], c)
			}
		}
		d.addStroked(figure, equalSums(gather(joined, all, func(c variant.Cell) variant.Cell { return c }), region)...)
	}
}

// equalSums ties each piece to the first that lies in another region.
func equalSums(pieces []line, region func(variant.Cell) int) (rules []variant.Rule) {
	for _, piece := range pieces[1:] {
		other := slices.IndexFunc(pieces, func(other line) bool { return region(other[0]) != region(piece[0]) })
		rules = append(rules, variant.RegionSum(slices.Concat(pieces[other], piece)...))
	}
	if rules == nil { // it says nothing, and keeps the picture
		return []variant.Rule{variant.RegionSum(pieces[0]...)}
	}
	return rules
}

// readSequences makes the steps along a line equal.
func (d *decoder) readSequences(f fields) {
	tuples := d.tuples(3, func(t []int) bool { return t[0]+t[2] == 2*t[1] })
	for _, l := range d.lines(f["lines"]) {
		for i := 2; i < len(l); i++ {
			d.addTable(tuples, l[i-2:i+1]...)
		}
	}
}

// readGroupLines reads lines on which any k cells in a row have a digit of each of k groups.
func (d *decoder) readGroupLines(f fields) {
	groups, lines := d.masks(f["groups"]), d.lines(f["lines"])
	if len(lines) == 0 {
		return
	}
	var all, shared digitMask
	for _, group := range groups {
		all, shared = all|group, shared|all&group
	}
	if len(groups) < 2 || len(groups) > d.size || shared != 0 {
		d.fail(d.current.value, "they are read only with two groups or more that share no digit")
		return
	}
	apart := func(t []int) bool {
		both := digitMask(1)<<t[0] | 1<<t[1]
		return both&^all == 0 && !slices.ContainsFunc(groups, func(group digitMask) bool { return both&^group == 0 })
	}
	rule, tuples := d.namedLine(groups), d.tuples(2, apart)
	for _, drawn := range lines {
		l := drawn
		if l[0] == l[len(l)-1] { // the rule runs on round a loop
			l = slices.Concat(l, l[1:min(len(groups)-1, len(l))])
		}
		if rule != nil {
			d.addStroked([]line{drawn}, rule(l...))
			continue
		}
		for i := range l {
			for _, earlier := range l[max(0, i+1-len(groups)):i] {
				d.addTable(tuples, earlier, l[i])
			}
		}
	}
}

// namedLine returns the kind of line that has these groups, or nil.
func (d *decoder) namedLine(groups []digitMask) func(...variant.Cell) variant.Rule {
	var entropic, modular [3]digitMask
	outer := (d.size + 1) / 3
	for digit := 1; digit <= d.size; digit++ {
		modular[digit%3] |= 1 << digit
		switch {
		case digit <= outer:
			entropic[0] |= 1 << digit
		case digit <= d.size-outer:
			entropic[1] |= 1 << digit
		default:
			entropic[2] |= 1 << digit
		}
	}
	slices.Sort(modular[:])
	switch sorted := slices.Sorted(slices.Values(groups)); {
	case slices.Equal(sorted, entropic[:]):
		return variant.Entropic
	case slices.Equal(sorted, modular[:]):
		return variant.Modular
	}
	return nil
}
