package rules

import "slices"

// This file has the ways in which a kind lists its Offers. Seeds depend on what they list.

// A Solved is a layout with one of its solutions.
type Solved struct {
	*Layout
	Digits []uint8

	// BothEnds asks for a clue that reads the same from either end of a row, as a sandwich does, at
	// both. Otherwise it stands at the left or the top, where players look for it.
	BothEnds bool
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

func signs(s *Solved, kind *Kind) (offers []Rule) {
	for a, b := range s.Edges() {
		if s.at(a) < s.at(b) {
			a, b = b, a
		}
		offers = append(offers, Rule{Kind: kind, Cells: []Cell{a, b}})
	}
	return offers
}

func cellsWithParity(parity uint8) offerer {
	return func(s *Solved, kind *Kind) (offers []Rule) {
		for i, digit := range s.Digits {
			if digit%2 == parity {
				offers = append(offers, Rule{Kind: kind, Cells: []Cell{CellAt(i, s.Size)}})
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
	if s.BothEnds {
		return lookingIn(filling, Up, Right, Down, Left)(s, kind)
	}
	return lookingIn(filling, Right, Down)(s, kind)
}

// diagonals offers each diagonal once, at the end from which it turns clockwise around the grid, as
// in a pinwheel. That gives each a place of its own.
func diagonals(s *Solved, kind *Kind) []Rule {
	offers := lookingIn(sumOf, UpRight, DownRight, DownLeft, UpLeft)(s, kind)
	return slices.DeleteFunc(offers, func(r Rule) bool {
		first, d := r.Cells[0], Direction(r.Values[1])
		inPinwheel := d == DownRight && first.Row == 0 || d == DownLeft && first.Col == s.Size-1 ||
			d == UpLeft && first.Row == s.Size-1 && first.Col < s.Size-1 || d == UpRight && first.Col == 0 && first.Row < s.Size-1
		return !inPinwheel && !s.BothEnds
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
