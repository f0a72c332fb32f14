package constraint

import (
	"sync"
	"sync/atomic"

	"github.com/sudoku/sudoku/variant/internal/model"
)

// A Hall narrows two to five cells that differ and hold one of some sets of the digits up to 9.
// It is exact (arc consistent), and has no branch on the data.
//
// A cell can take a digit if the other cells can share out the rest of a set that has it.
// By Hall's marriage theorem they can if every j of them have, between them, j digits of that
// rest. One word asks this of all sets and digits at once. It has a field of seven bits for
// each digit, and in it a bit for each set with that digit, which we call a choice:
//
//	two cells that add up to 6:   5 of {1,5} | 4 of {2,4} | 3 | 2 of {2,4} | 1 of {1,5}
//	                                 0000001 |    0000001 | 0 |    0000001 |    0000001
//
// So a cell keeps the choices that survive a look-up for each subset of the other cells.
type Hall struct {
	enough [mostHallCells - 1]*[512]choices // by j-1 and digits: the choices whose rest has j of those
	lacks  [9]choices                       // by digit-1: the choices whose set does not have it
}

type choices uint64

const (
	mostHallCells = 5
	fieldWidth    = 7
	fieldOnes     = (1<<(9*fieldWidth) - 1) / (1<<fieldWidth - 1) // the lowest bit of each field
)

func (n *Network) fitsHall(cells int) bool {
	return n.Model.Size <= 9 && cells >= 2 && cells <= mostHallCells
}

// newHall lets choices share a bit once a field is full. That only weakens it, and not for placed digits.
func newHall(sets []digits, cells int) *Hall {
	h := new(Hall)
	for j := range cells - 1 {
		h.enough[j] = new([512]choices)
	}
	var used [9]int
	for _, set := range sets {
		for digit := range set.All() {
			choice := choices(1) << (fieldWidth*(digit-1) + used[digit-1]%fieldWidth)
			used[digit-1]++
			rest := set &^ (1 << digit)
			for part := rest; part != 0; part = (part - 1) & rest {
				h.enough[part.Len()-1][part>>1] |= choice
			}
			for missing := range (model.UpTo(9) &^ set).All() {
				h.lacks[missing-1] |= choice
			}
		}
	}
	// Digits have enough if any subset of them has.
	for _, table := range h.enough[:cells-1] {
		for bit := 1; bit < len(table); bit *= 2 {
			for set := bit; set < len(table); set = (set + 1) | bit {
				table[set] |= table[set^bit]
			}
		}
	}
	return h
}

// A Hall takes up to 16 KB, and longer to make than an easy puzzle to solve. Few differ, so
// all goroutines share them: about a hundred of cages, and a bounded number of others.
var (
	cageHalls  [mostHallCells + 1][9*mostHallCells + 1]atomic.Pointer[Hall] // by cells and total
	otherHalls struct {
		sync.Mutex
		byFamily map[family]*Hall
	}
)

const mostOtherHalls = 64

// A family has a bit for each set of the digits up to 9.
type family [512 / 64]uint64

// cageHall returns the Hall of so many cells with a total.
func cageHall(cells, total int) *Hall {
	if total < 0 || total >= len(cageHalls[cells]) {
		total = 0 // which has no set either
	}
	h := cageHalls[cells][total].Load()
	if h == nil {
		sets, _ := model.SetsWithSum(model.UpTo(9), cells, total, mostSets)
		h = newHall(sets, cells)
		cageHalls[cells][total].Store(h)
	}
	return h
}

// sharedHall returns the Hall of some sets, or nil if none of them suits so many cells.
func sharedHall(sets []digits, cells int) *Hall {
	var key family
	for _, set := range sets {
		if set.Len() != cells || set&^model.UpTo(9) != 0 {
			return nil
		}
		key[set>>7] |= 1 << (set >> 1 & 63)
	}
	if len(sets) == 0 {
		return nil
	}
	otherHalls.Lock()
	defer otherHalls.Unlock()
	if otherHalls.byFamily[key] == nil {
		if len(otherHalls.byFamily)%mostOtherHalls == 0 {
			otherHalls.byFamily = map[family]*Hall{}
		}
		otherHalls.byFamily[key] = newHall(sets, cells)
	}
	return otherHalls.byFamily[key]
}

// fields has, for some digits less one, all the bits of their fields.
var fields = func() (table [512]choices) {
	for set := range table {
		for digit := range digits(set).All() {
			table[set] |= (1<<fieldWidth - 1) << (fieldWidth * digit)
		}
	}
	return table
}()

// digits returns those whose fields are not empty.
func (c choices) digits() digits {
	const low = fieldOnes * (1<<(fieldWidth-1) - 1) // all but the top bit of each field
	const gather = 1 | 1<<6 | 1<<12 | 1<<18 | 1<<24 // a product with it lines up five fields' lowest bits
	c = (c&low + low | c) >> (fieldWidth - 1) & fieldOnes
	return digits(c&(1<<35-1)*gather>>23&0b111110 | (c>>35)*gather>>18&0b1111000000)
}

// Narrow implements Propagator.
func (h *Hall) Narrow(_ *Network, x []model.Digits) (required model.Digits, ok bool) {
	var left choices // of any one cell: they name all the sets that are left
	switch len(x) {
	case 2:
		a, b := x[0]>>1&511, x[1]>>1&511
		left = fields[a] & h.enough[0][b]
		x[1] = (fields[b] & h.enough[0][a]).digits()
	case 3:
		left = h.narrow3((*[3]digits)(x))
	case 4:
		left = h.narrow4((*[4]digits)(x))
	default:
		left = h.narrow5((*[5]digits)(x))
	}
	x[0] = left.digits()
	// Subtracting 1 sets the top bit only if no choice is left.
	none := func(digit int) digits { return digits((left&h.lacks[digit-1]-1)>>63) << digit }
	return none(1) | none(2) | none(3) | none(4) | none(5) | none(6) | none(7) | none(8) | none(9), left != 0
}

// The cases are written out, since a loop over the subsets takes three times as long. A
// capital names the look-up for those cells. Each returns the first cell's choices.

func (h *Hall) narrow3(x *[3]digits) choices {
	one, two := h.enough[0], h.enough[1]
	a, b, c := x[0]>>1&511, x[1]>>1&511, x[2]>>1&511
	A, B, C := one[a], one[b], one[c]
	x[1] = (fields[b] & A & C & two[a|c]).digits()
	x[2] = (fields[c] & A & B & two[a|b]).digits()
	return fields[a] & B & C & two[b|c]
}

func (h *Hall) narrow4(x *[4]digits) choices {
	one, two, three := h.enough[0], h.enough[1], h.enough[2]
	a, b, c, d := x[0]>>1&511, x[1]>>1&511, x[2]>>1&511, x[3]>>1&511
	A, B, C, D := one[a], one[b], one[c], one[d]
	AB, AC, AD, BC, BD, CD := two[a|b], two[a|c], two[a|d], two[b|c], two[b|d], two[c|d]
	x[1] = (fields[b] & A & C & D & AC & AD & CD & three[a|c|d]).digits()
	x[2] = (fields[c] & A & B & D & AB & AD & BD & three[a|b|d]).digits()
	x[3] = (fields[d] & A & B & C & AB & AC & BC & three[a|b|c]).digits()
	return fields[a] & B & C & D & BC & BD & CD & three[b|c|d]
}

func (h *Hall) narrow5(x *[5]digits) choices {
	one, two, three, four := h.enough[0], h.enough[1], h.enough[2], h.enough[3]
	a, b, c, d, e := x[0]>>1&511, x[1]>>1&511, x[2]>>1&511, x[3]>>1&511, x[4]>>1&511
	// Here a pair takes in its singles, and a triple its pairs.
	A, B, C, D, E := one[a], one[b], one[c], one[d], one[e]
	AB, AC, AD, AE, BC := two[a|b]&A&B, two[a|c], two[a|d], two[a|e]&A&E, two[b|c]&B&C
	BD, BE, CD, CE, DE := two[b|d], two[b|e], two[c|d]&C&D, two[c|e], two[d|e]&D&E
	ABC, ABD, ABE := three[a|b|c]&AB&AC&BC, three[a|b|d]&AD&BD, three[a|b|e]&AB&AE&BE
	ACD, ACE, ADE := three[a|c|d]&AC&AD, three[a|c|e]&AC&CE, three[a|d|e]&AD&AE&DE
	BCD, BCE, BDE, CDE := three[b|c|d]&BC&BD&CD, three[b|c|e]&BE&CE, three[b|d|e]&BD&BE, three[c|d|e]&CD&CE&DE
	x[1] = (fields[b] & ACD & ACE & ADE & CDE & four[a|c|d|e]).digits()
	x[2] = (fields[c] & ABD & ABE & ADE & BDE & four[a|b|d|e]).digits()
	x[3] = (fields[d] & ABC & ABE & ACE & BCE & four[a|b|c|e]).digits()
	x[4] = (fields[e] & ABC & ABD & ACD & BCD & four[a|b|c|d]).digits()
	return fields[a] & BCD & BCE & BDE & CDE & four[b|c|d|e]
}

// A wideCage has too many cells for a Hall, and is narrowed as the cage of its open cells once those are few.
type wideCage struct {
	combination
	total int
}

func (w *wideCage) Narrow(n *Network, candidates []digits) (required digits, ok bool) {
	var open [16]digits
	var places [16]uint8
	var placed digits
	count := 0
	for i, d := range candidates {
		open[count&15], places[count&15] = d, uint8(i)
		if !d.Single() {
			count, d = count+1, 0
		}
		placed |= d
	}
	if count < 2 || count > mostHallCells || placed.Len()+count < len(candidates) {
		return w.combination.Narrow(n, candidates)
	}
	for i := range count {
		open[i] &^= placed
	}
	required, ok = cageHall(count, w.total-sumOf(placed)).Narrow(n, open[:count])
	for i, place := range places[:count] {
		candidates[place] = open[i]
	}
	return required, ok
}
