package rules

import "slices"

// This file has the ways in which a kind lists its Offers. Seeds depend on what they list.

// A Solved is a layout with one of its solutions.
type Solved struct {
	*Layout
	Digits []uint8

	// Under a symmetry, a clue that reads the same from either end, as a sandwich does, must be able to
	// stand where its partner's image is. With none it stands only where players look for it.
	Symmetric bool
	Mirrored  bool // the symmetry is more than turns
}

func (s *Solved) at(c Cell) int { return int(s.Digits[c.Index(s.Size)]) }

func (s *Solved) along(cells []Cell) []int {
	return (&checker{Layout: s.Layout, grid: s.Digits}).digits(cells)
}

// An offerer lists the rules of a kind that hold in a solution, whether or not their place is free.
type offerer func(s *Solved, kind *Kind) []Rule

// Offers returns the clues of a kind that a solution offers. The kind must be one that CanBeAdded.
func (s *Solved) Offers(kind *Kind) []Rule { return kind.offers(s, kind) }

// CanBeAdded reports whether a solution offers clues of the kind.
func (k *Kind) CanBeAdded() bool { return k.offers != nil }

// CanBeRemoved reports whether the kind's rules are clues that a puzzle might do without.
func (k *Kind) CanBeRemoved() bool { return k.CanBeAdded() || k.Site == Line }

// Blank returns what stays of a rule whose clue is removed, if anything does: a cage keeps its outline.
func (r Rule) Blank() (_ Rule, stays bool) {
	return Rule{Kind: r.Kind, Cells: r.Cells, Values: noClue}, r.Kind.blanks
}

var noClue = []int{0}

// IsBlank reports whether the rule is an outline that waits for its clue.
func (r Rule) IsBlank() bool { return r.Kind.blanks && r.Values[0] == 0 }

func (k *Kind) offering(offers offerer) *Kind {
	k.offers = offers
	return k
}

func marksThatFit(s *Solved, kind *Kind) (offers []Rule) {
	for a, b := range s.Edges() {
		if value := kind.ValueBetween(s.at(a), s.at(b)); value != 0 {
			offers = append(offers, Rule{kind, []Cell{a, b}, []int{value}})
		}
	}
	return offers
}

// signs offers none across a line, where it would look like an arrow's head.
func signs(s *Solved, kind *Kind) (offers []Rule) {
	crossed := map[[2]Cell]bool{}
	for _, r := range s.Rules {
		for i := 1; r.Kind.Site == Line && i < len(r.Cells); i++ {
			crossed[[2]Cell{r.Cells[i-1], r.Cells[i]}] = true
		}
	}
	for a, b := range s.Edges() {
		if s.at(a) < s.at(b) {
			a, b = b, a
		}
		if !crossed[[2]Cell{a, b}] && !crossed[[2]Cell{b, a}] {
			offers = append(offers, Rule{Kind: kind, Cells: []Cell{a, b}})
		}
	}
	return offers
}

// cellsWithParity offers no mark at the end of a line, where a bulb would hide it, or it would look like one.
func cellsWithParity(parity uint8) offerer {
	return func(s *Solved, kind *Kind) (offers []Rule) {
		isEnd := map[Cell]bool{}
		for _, r := range s.Rules {
			if r.Kind.Site == Line {
				isEnd[r.Cells[0]], isEnd[r.Cells[len(r.Cells)-1]] = true, true
			}
		}
		for i, digit := range s.Digits {
			if c := CellAt(i, s.Size); digit%2 == parity && !isEnd[c] {
				offers = append(offers, Rule{Kind: kind, Cells: []Cell{c}})
			}
		}
		return offers
	}
}

func digitsAroundCorners(s *Solved, kind *Kind) (offers []Rule) {
	for row := range s.Size - 1 {
		for col := range s.Size - 1 {
			cells := []Cell{{row, col}, {row, col + 1}, {row + 1, col}, {row + 1, col + 1}}
			digits := s.along(cells)
			slices.Sort(digits)
			offers = append(offers, Rule{kind, cells, digits})
		}
	}
	return offers
}

func missingSums(s *Solved, kind *Kind) (offers []Rule) {
	for _, r := range s.Rules {
		if r.Kind == kind && r.IsBlank() {
			offers = append(offers, Rule{kind, r.Cells, []int{sumOf(s.along(r.Cells))}})
		}
	}
	return offers
}

func sumOf(digits []int) (sum int) {
	for _, digit := range digits {
		sum += digit
	}
	return sum
}

// lookingIn offers a clue on each ray that crosses the grid in one of some directions. A diagonal of
// one cell has none, since that would be a given in disguise.
func lookingIn(clueOf func(digits []int) int, directions ...Direction) offerer {
	return func(s *Solved, kind *Kind) (offers []Rule) {
		for _, d := range directions {
			for i := range s.Digits {
				first, step := CellAt(i, s.Size), directionSteps[d]
				if !first.Plus(Cell{-step.Row, -step.Col}).On(s.Size) && first.Plus(step).On(s.Size) {
					offers = append(offers, Rule{kind, []Cell{first}, []int{clueOf(s.along(s.Ray(first, d))), int(d)}})
				}
			}
		}
		return offers
	}
}

func sandwiches(s *Solved, kind *Kind) []Rule {
	filling := func(digits []int) int {
		i, j := slices.Index(digits, 1), slices.Index(digits, len(digits))
		return sumOf(digits[min(i, j)+1 : max(i, j)])
	}
	if s.Symmetric {
		return lookingIn(filling, Up, Right, Down, Left)(s, kind)
	}
	return lookingIn(filling, Right, Down)(s, kind)
}

// diagonals offers each diagonal at the end from which it turns clockwise around the grid, as in a
// pinwheel. That gives each a place of its own, but only turns map it onto itself. The two long
// diagonals have two such ends.
func diagonals(s *Solved, kind *Kind) []Rule {
	offers, last := lookingIn(sumOf, UpRight, DownRight, DownLeft, UpLeft)(s, kind), s.Size-1
	return slices.DeleteFunc(offers, func(r Rule) bool {
		first, d := r.Cells[0], Direction(r.Values[1])
		inPinwheel := d == DownRight && first.Row == 0 || d == DownLeft && first.Col == last ||
			d == UpLeft && first.Row == last || d == UpRight && first.Col == 0
		isSecondEnd := first == Cell{last, 0} || first == Cell{last, last}
		return !inPinwheel && !s.Mirrored || isSecondEnd && !s.Symmetric
	})
}

func sumOfFirstX(digits []int) int { return sumOf(digits[:digits[0]]) }

func countVisible(digits []int) (visible int) {
	tallest := 0
	for _, digit := range digits {
		if digit > tallest {
			visible, tallest = visible+1, digit
		}
	}
	return visible
}
