package seeded

import (
	"maps"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/random"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// The streams of a candidate's clueStream, in Complete and Minimize.
const (
	clueOrderStream = iota
	clueChoiceStream
	steeringStream
	retryStream
)

// A clueSheet is the rules of a candidate, of which some are clues that can be switched off.
type clueSheet struct {
	rules  []rules.Rule
	off    []bool  // by rule
	orbits [][]int // of the clues that are on, by index: they go together
}

func newClueSheet(list []rules.Rule, orbits [][]int) *clueSheet {
	return &clueSheet{rules: list, off: make([]bool, len(list)), orbits: orbits}
}

// current returns the rules as they stand.
func (s *clueSheet) current() []rules.Rule {
	list := make([]rules.Rule, 0, len(s.rules))
	for i, r := range s.rules {
		if !s.off[i] {
			list = append(list, r)
		} else if outline, stays := r.Blank(); stays {
			list = append(list, outline)
		}
	}
	return list
}

func (s *clueSheet) switchOff(clues []int, off bool) {
	for _, i := range clues {
		s.off[i] = off
	}
}

// checkClues refuses the kinds of clue that a call cannot add or remove.
func (d *Draft) checkClues(adding bool) error {
	for _, kind := range d.Options.Clues {
		if adding && !kind.CanBeAdded() {
			return search.Refuse("Clues", "has %s, which can be removed from a puzzle but not added to a draft", kind.Text)
		}
		for _, r := range d.Rules {
			if r.Kind.ShowsAll == kind {
				return search.Refuse("Clues", "has %s, and the %s fixes where each %s stands", kind.Text, r.Kind.Noun, kind.Noun)
			}
		}
	}
	return nil
}

// takenPlaces returns where the draft leaves no room for a clue, and by its place each cage that lacks a sum.
func (d *Draft) takenPlaces() (taken map[place]bool, blanks map[place]int) {
	taken, blanks = map[place]bool{}, map[place]int{}
	for i, r := range slices.Backward(d.Rules) {
		if r.IsBlank() {
			blanks[placeOf(r, d.Size)] = i
		} else {
			taken[placeOf(r, d.Size)] = true
		}
	}
	for cell, digit := range d.Givens {
		if digit != 0 {
			taken[placeOf(rules.Rule{Kind: rules.Odd, Cells: []rules.Cell{rules.CellAt(cell, d.Size)}}, d.Size)] = true
		}
	}
	return taken, blanks
}

// offered returns the draft's rules with every clue that a solution offers: one at each free place,
// if all the places of its orbit have one.
func (e *edit) offered(solution []uint8, candidate random.Source) *clueSheet {
	solved := rules.Solved{Layout: e.Layout, Digits: solution, Symmetric: e.Options.Symmetry != sudoku.NoSymmetry}
	solved.Mirrored = solved.Symmetric && e.Options.Symmetry != sudoku.Rotate180 && e.Options.Symmetry != sudoku.Rotate90
	offers := map[place][]rules.Rule{}
	for _, kind := range e.Options.Clues {
		for _, r := range solved.Offers(kind) {
			if p := placeOf(r, e.Size); !e.taken[p] {
				offers[p] = append(offers[p], r)
			}
		}
	}
	list, draws := slices.Clone(e.Rules), candidate.Stream(clueStream).Stream(clueChoiceStream)
	var orbits [][]int
	for _, places := range wholeOrbits(offers, e.Options.Symmetry, e.Size) {
		var clues []int
		for k, clue := range e.choose(offers, places, &draws) {
			if i, isBlank := e.blanks[places[k]]; isBlank {
				clues, list[i].Values = append(clues, i), clue.Values
			} else {
				clues, list = append(clues, len(list)), append(list, clue)
			}
		}
		if clues != nil {
			orbits = append(orbits, clues)
		}
	}
	sheet := newClueSheet(list, orbits)
	sheet.shuffle(candidate)
	return sheet
}

// choose draws one of the offers at each place of an orbit. The later ones must be images of the
// first, and it returns nil if they cannot.
func (e *edit) choose(offers map[place][]rules.Rule, places []place, draws *random.Source) []rules.Rule {
	first := offers[places[0]][draws.Below(len(offers[places[0]]))]
	if e.Options.Symmetry == sudoku.NoSymmetry {
		return []rules.Rule{first}
	}
	chosen, images := []rules.Rule{first}, footprintOf(first, e.Size).orbit(e.Options.Symmetry, e.Size)
	for _, p := range places[1:] {
		fitting := slices.DeleteFunc(offers[p], func(r rules.Rule) bool { return !slices.Contains(images, footprintOf(r, e.Size)) })
		if len(fitting) > 0 {
			chosen = append(chosen, fitting[draws.Below(len(fitting))])
		}
	}
	if len(chosen) != len(images) {
		return nil
	}
	return chosen
}

func (s *clueSheet) shuffle(candidate random.Source) {
	source := candidate.Stream(clueStream).Stream(clueOrderStream)
	random.Shuffle(&source, s.orbits)
}

// orbitsOf groups the clues of a list of rules, and refuses a symmetry that they lack. Where several
// share a footprint, the k-th goes with the k-th of its partners.
func orbitsOf(list []rules.Rule, isClue func(index int) bool, symmetry sudoku.Symmetry, size int) (orbits [][]int, _ error) {
	at := map[place][]int{}
	for i, r := range list {
		if isClue(i) {
			p := footprintOf(r, size)
			at[p] = append(at[p], i)
		}
	}
	for _, p := range slices.Sorted(maps.Keys(at)) {
		if slices.ContainsFunc(p.orbit(symmetry, size), func(partner place) bool { return len(at[partner]) < len(at[p]) }) {
			r := list[at[p][0]]
			return nil, search.Refuse("Symmetry", "is %v, which the puzzle lacks: the %s at %v has no partner", symmetry, r.Kind.Noun, r.Cells[0])
		}
	}
	for _, partners := range wholeOrbits(at, symmetry, size) {
		for k := range at[partners[0]] {
			clues := make([]int, len(partners))
			for i, p := range partners {
				clues[i] = at[p][k]
			}
			orbits = append(orbits, clues)
		}
	}
	return orbits, nil
}
