package maker

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
	"github.com/sudoku/sudoku/variant/format/internal/fpuzzles"
)

// A constraintType says how to read the constraints of one number.
type constraintType struct {
	noun   string
	fields string // beside those that any may have
	read   reader // nil if it is refused
}

type (
	fields = map[string]value
	reader = func(*decoder, fields)
)

const (
	regionsType        = 1
	rowsAndColumnsType = 2003
)

var constraintTypes = map[int]constraintType{
	0:           {"the givens", "", func(*decoder, fields) {}},
	regionsType: {"the regions", "regions", (*decoder).readRegions},

	10: {"the diagonal", "", wholeGrid(variant.Diagonal)},
	11: {"the diagonal", "", wholeGrid(variant.AntiDiagonal)},
	12: {"the anti-king rule", "", wholeGrid(variant.AntiKing)},
	13: {"the anti-knight rule", "", wholeGrid(variant.AntiKnight)},
	14: {"the disjoint groups", "", needsRegions(wholeGrid(variant.DisjointGroups))},
	15: {"the non-consecutive rule", "", (*decoder).readNonConsecutive},
	16: {"the rule on 2x2 squares", "groups", (*decoder).readSquares},

	100: {"the even cells", "cells", eachCell(variant.Even)},
	101: {"the odd cells", "cells", eachCell(variant.Odd)},
	102: {"the maximum cells", "cells", extremes(variant.Maximum)},
	103: {"the minimum cells", "cells", extremes(variant.Minimum)},

	200: {"the white dots", "clues negative overrideNegativeRatios", marks(differences, "overrideNegativeRatios")},
	201: {"the black dots", "clues negative overrideNegativeDifferences", marks(ratios, "overrideNegativeDifferences")},
	202: {"the X and V", "clues negative", marks(sums, "")},

	300: {"the thermometers", "thermometers slow", (*decoder).readThermometers},
	301: {"the killer cages", "cages", (*decoder).readCages},
	302: {"the clones", "groups", (*decoder).readClones},
	303: {"the quadruples", "clues", (*decoder).readQuadruples},
	304: {"the look-and-say cages", "", nil},
	305: {"the extra region", "cells", group(variant.ExtraRegion)},
	306: {"the counting circles", "", nil},

	400: {"the renban lines", "lines", (*decoder).readRenbans},
	401: {"the whisper lines", "lines minDifference", (*decoder).readWhispers},
	402: {"the palindromes", "lines", eachLine(variant.Palindrome)},
	403: {"the between lines", "lines", eachLine(variant.Between)},
	404: {"the region sum lines", "lines singleRegionTotals", needsRegions((*decoder).readRegionSums)},
	405: {"the sequence lines", "lines", (*decoder).readSequences},
	406: {"the lines of digit groups", "lines groups", (*decoder).readGroupLines},
	407: {"the lockout lines", "lines", eachLine(variant.Lockout)},
	408: {"the arrows", "bulbsWithArrows", (*decoder).readArrows},
	409: {"the double arrows", "lines", eachLine(variant.DoubleArrow)},

	500: {"the little killers", "clues", outside("littlekillersum", clueRule(variant.LittleKiller))},
	501: {"the sandwich sums", "clues", outside("sandwichsum", clueRule(variant.Sandwich))},
	502: {"the X-sums", "clues", outside("xsum", clueRule(variant.XSum))},
	503: {"the skyscrapers", "clues", outside("skyscraper", clueRule(variant.Skyscraper))},
	504: {"the numbered rooms", "clues", outside("", (*decoder).addNumberedRoom)},

	600: {"the row indexers", "cells", group(variant.RowIndexer)},
	601: {"the column indexers", "cells", group(variant.ColumnIndexer)},

	1000: {"the custom constraint", "", nil},

	2000:               {"the drawn lines", "lines", (*decoder).drawLines},
	2001:               {"the drawn cages", "cages", (*decoder).drawCages},
	2002:               {"the drawn symbols", "params symbols", (*decoder).drawSymbols},
	rowsAndColumnsType: {"the rows and columns", "areas", (*decoder).readRowsAndColumns},

	4000: {"the fog", "cells", (*decoder).readFog},
	4001: {"the fog's triggers", "triggers effects", (*decoder).readTriggers},
}

// typeOf is -1 for a constraint without one.
func typeOf(v value) int {
	if n, ok := v.Get("type").Int(); ok {
		return n
	}
	return -1
}

// isIgnored reports whether the setter has told the program's solver to pass over a
// constraint. The player still sees it.
func isIgnored(v value) bool { return v.Get("solverIgnored").Text == "true" }

func (d *decoder) readConstraints(list []value) {
	d.puzzle.Regions = [][]variant.Cell{}         // a file that has boxes lists them
	for _, regions := range []bool{true, false} { // other rules depend on the regions
		for _, v := range list {
			if d.err == nil && regions == (typeOf(v) == regionsType) {
				d.readConstraint(v)
			}
		}
	}
	d.addSquares()
	d.addNegatives()
}

func (d *decoder) readConstraint(v value) {
	t, known := constraintTypes[typeOf(v)]
	if !known {
		t.noun = fmt.Sprintf("the constraint of type %.20s", cmp.Or(v.Get("type").Text, "null"))
	}
	d.current = constraint{v, nameOf(v, t.noun)}
	const firstDrawing = 2000
	switch {
	case isIgnored(v) && (typeOf(v) < firstDrawing || !known):
		d.leaveOut(d.current.name + ", which the setter's solver ignores")
		d.extra.Lose()
	case t.read == nil:
		d.fail(v, "unknown rule, which cannot be read")
	default:
		f := d.fieldsOf(v, "type name id style disabled solverIgnored "+t.fields)
		d.colour, d.thickness = colourIn(f["style"]), decimal(f["style"].Get("thickness"))
		t.read(d, f)
	}
}

func (d *decoder) readRowsAndColumns(f fields) {
	if !f["areas"].IsNull() {
		d.fail(f["areas"], "they hold only in some areas, and here they hold in the whole grid")
	}
}

// readRegions makes an extra region of any that the puzzle's Regions cannot hold.
func (d *decoder) readRegions(f fields) {
	labels, isFirst := d.numbers(f["regions"]), d.labels == nil
	if len(labels) != d.size*d.size {
		d.fail(d.current.value, "they have %d cells, and the grid has %d", len(labels), d.size*d.size)
		return
	}
	for _, region := range cells.Group(labels, d.size) {
		switch {
		case labels[cells.Index(region[0], d.size)] < 0:
		case isFirst && len(region) == d.size:
			d.puzzle.Regions = append(d.puzzle.Regions, region)
		default:
			d.add(variant.ExtraRegion(region...))
			d.oddRegions = true
		}
	}
	if isFirst {
		d.labels = cells.Labels(d.puzzle.Regions, d.size)
		d.puzzle.Regions = cells.UnlessBoxes(d.puzzle.Regions, d.size)
	}
}

func needsRegions(read reader) reader {
	return func(d *decoder, f fields) {
		if d.oddRegions || d.labels == nil {
			d.fail(d.current.value, "they are read only with one set of regions, each of %d cells", d.size)
			return
		}
		read(d, f)
	}
}

func wholeGrid(rule func() variant.Rule) reader {
	return func(d *decoder, _ fields) { d.add(rule()) }
}

func eachCell(rule func(variant.Cell) variant.Rule) reader {
	return func(d *decoder, f fields) {
		for _, v := range d.list(f["cells"]) {
			d.add(rule(d.placeIn(v, "cell", d.size, d.size)))
		}
	}
}

// extremes refuses cells of two constraints that touch. Each would have to exceed the
// other, where our rule makes an exception.
func extremes(rule func(variant.Cell) variant.Rule) reader {
	return func(d *decoder, f fields) {
		earlier, kind := make([]bool, d.size*d.size), rule(variant.Cell{}).Kind
		for _, r := range d.puzzle.Rules {
			if r.Kind == kind {
				earlier[cells.Index(r.Cells[0], d.size)] = true
			}
		}
		for _, v := range d.list(f["cells"]) {
			c := d.placeIn(v, "cell", d.size, d.size)
			for _, direction := range directions[0] {
				if beside := step(c, direction, 1); cells.OnGrid(beside, d.size) && earlier[cells.Index(beside, d.size)] {
					d.fail(v, "%v touches %v, which is in another such constraint", c, beside)
				}
			}
			d.add(rule(c))
		}
	}
}

func group(rule func(...variant.Cell) variant.Rule) reader {
	return func(d *decoder, f fields) {
		if cells := d.cells(f["cells"]); len(cells) > 0 {
			d.add(rule(cells...))
		}
	}
}

func (d *decoder) readCages(f fields) {
	outline, font := cageColours(f["style"])
	for _, v := range d.list(f["cages"]) {
		cells := d.cells(v.Get("cells"))
		if len(cells) == 0 {
			continue
		}
		cage := variant.Cage(d.numberOr(v.Get("value"), 0), cells...)
		d.add(cage)
		if outline != black || font != black {
			d.extra.Colour(cage, outline, font)
		}
	}
}

// readClones gives one digit to all the cells of a group.
func (d *decoder) readClones(f fields) {
	for _, group := range d.lines(f["groups"]) {
		for i := 1; i < len(group); i++ {
			d.add(variant.Clone(group[:1], group[i:i+1]))
		}
	}
}

func (d *decoder) readQuadruples(f fields) {
	for _, v := range d.list(f["clues"]) {
		round, digits := d.corner(v.Get("corner")), d.numbers(v.Get("digits"))
		if len(round) == 4 || len(digits) > 4 {
			d.add(variant.Quadruple(digits, round...))
			continue
		}
		d.addTable(d.tuples(len(round), func(held []int) bool { // on the border
			return !slices.ContainsFunc(digits, func(digit int) bool { return count(held, digit) < count(digits, digit) })
		}), round...)
	}
}

func count(digits []int, digit int) (n int) {
	for _, each := range digits {
		if each == digit {
			n++
		}
	}
	return n
}

func (d *decoder) readSquares(f fields) {
	d.squares = slices.Compact(slices.Sorted(slices.Values(append(d.squares, d.masks(f["groups"])...))))
	d.squaresFrom = d.current
	const mostGroups = 64
	if len(d.squares) > mostGroups {
		d.overLimit("groups of digits", mostGroups)
	}
}

// addSquares states all the rules on 2x2 squares in one table, since a table for each
// would pass the limit on values.
func (d *decoder) addSquares() {
	if len(d.squares) == 0 || d.err != nil {
		return
	}
	d.current = d.squaresFrom
	tuples := d.tuples(4, func(t []int) bool {
		held := digitMask(1)<<t[0] | 1<<t[1] | 1<<t[2] | 1<<t[3]
		repeats := t[0] == t[1] || t[2] == t[3] || t[0] == t[2] || t[1] == t[3]
		return !repeats && !slices.ContainsFunc(d.squares, func(group digitMask) bool { return group&held == 0 })
	})
	for i := range (d.size - 1) * (d.size - 1) {
		d.addTable(tuples, squareAt(cells.At(i, d.size-1))...)
	}
}

// outside keeps a clue that has no value yet under f-puzzles' key, if there is one.
func outside(key string, add func(d *decoder, clue int, at view)) reader {
	type blankClue struct {
		Cell      string `json:"cell"`
		Direction string `json:"direction,omitempty"`
	}
	names := map[variant.Direction]string{variant.UpLeft: "UL", variant.UpRight: "UR", variant.DownLeft: "DL", variant.DownRight: "DR"}
	return func(d *decoder, f fields) {
		for _, v := range d.list(f["clues"]) {
			at, clue := d.view(v), d.numberOr(v.Get("value"), 0)
			switch isBlank := v.Get("value").String() == "" || d.isOld && clue == 0 && key != "sandwichsum"; {
			case d.err != nil:
			case (names[at.direction] != "") != (key == "littlekillersum"):
				d.fail(v, "the clue at %v cannot look that way here", at.from)
			case !isBlank:
				add(d, clue, at)
			case key != "":
				d.countDrawing(0)
				fpuzzles.Add(&d.extra, key, blankClue{fpuzzles.Name(at.from), names[at.direction]})
			}
		}
	}
}

func clueRule(rule func(int, variant.Cell, variant.Direction) variant.Rule) func(*decoder, int, view) {
	return func(d *decoder, clue int, at view) { d.add(rule(clue, at.first, at.direction)) }
}

// addNumberedRoom says that if the first digit is k, the k-th cell holds the clue.
func (d *decoder) addNumberedRoom(clue int, at view) {
	d.addTable(d.tuples(1, func(t []int) bool { return t[0] != 1 || clue == 1 }), at.first)
	for k := 2; k <= d.size; k++ {
		d.addTable(d.tuples(2, func(t []int) bool { return t[0] != k || t[1] == clue }), at.first, step(at.first, at.direction, k-1))
	}
}
