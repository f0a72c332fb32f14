package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/variant"
)

// A Change is the clues that a verb added to a puzzle, or removed from it.
type Change struct {
	Verb  string  // "Added" or "Removed"
	From  *Puzzle // the one that has them
	Cells Cells
	Rules []variant.Rule
}

// RulesBeyond returns the rules that a puzzle has and a lesser one lacks, which must have the
// rest in the same order. A cage counts if only its sum is missing there.
func (p *Puzzle) RulesBeyond(lesser *Puzzle) (beyond []variant.Rule) {
	rest := lesser.rules()
	for _, r := range p.rules() {
		kept := len(rest) > 0 && sameRule(r, rest[0])
		if !kept {
			beyond = append(beyond, r)
		}
		if kept || len(rest) > 0 && r.Kind == variant.KindCage && sameRule(variant.Cage(0, r.Cells...), rest[0]) {
			rest = rest[1:]
		}
	}
	return beyond
}

// Lines lists the clues by kind, with all that it takes to enter them by hand.
func (c Change) Lines() []string {
	if len(c.Cells)+len(c.Rules) == 0 {
		return []string{c.Verb + " nothing."}
	}
	var nouns []string
	places := map[string][]string{}
	note := func(noun, place string) {
		if places[noun] == nil {
			nouns = append(nouns, noun)
		}
		places[noun] = append(places[noun], place+",")
	}
	givens := c.From.Whole().Givens
	for _, cell := range c.Cells {
		note("given", fmt.Sprintf("%v=%d", cell, givens.At(cell)))
	}
	for _, r := range c.Rules {
		note(describe(r))
	}
	lines := []string{c.Verb + " " + prose.Counted(len(c.Cells)+len(c.Rules), "clue") + ":"}
	for _, noun := range nouns {
		lines = append(lines, prose.Fill("  "+noun+": ", places[noun], prose.CaptionWidth)...)
		lines[len(lines)-1] = strings.TrimSuffix(lines[len(lines)-1], ",")
	}
	return lines
}

// numbered are the kinds of clue whose first value stands in the picture.
var numbered = []variant.Kind{variant.KindCage, variant.KindSandwich, variant.KindLittleKiller, variant.KindXSum, variant.KindSkyscraper}

// describe splits a rule's name, such as "the sandwich at r1c1 going down", and adds its number.
func describe(r variant.Rule) (noun, place string) {
	noun = variant.Rule{Kind: r.Kind}.Name()
	place = strings.TrimPrefix(r.Name(), noun+" ")
	noun = strings.TrimPrefix(noun, "the ")
	switch {
	case r.Kind == variant.KindGreater:
		return noun, fmt.Sprintf("%v>%v", r.Cells[0], r.Cells[1])
	case r.Kind == variant.KindXV && edgeMark(r) != 0:
		return string(edgeMark(r)), fmt.Sprintf("%v-%v", r.Cells[0], r.Cells[1])
	case edgeMark(r) != 0:
		return fmt.Sprintf("%s (%c)", noun, edgeMark(r)), fmt.Sprintf("%v-%v", r.Cells[0], r.Cells[1])
	case r.Kind == variant.KindQuadruple:
		return noun, fmt.Sprintf("%v around %v-%v", r.Values, r.Cells[0], r.Cells[len(r.Cells)-1])
	case slices.Contains(numbered, r.Kind):
		return noun, fmt.Sprint(r.Values[0], " ", place)
	}
	return noun, strings.TrimPrefix(place, "at ")
}

// RuleNames names some of a puzzle's rules. Where two would read alike, it adds their numbers from 1.
func (p *Puzzle) RuleNames(indices []int) (names []string) {
	uses := map[string]int{}
	for _, r := range p.rules() {
		uses[r.Name()]++
	}
	for _, i := range indices {
		name := p.rules()[i].Name()
		if uses[name] > 1 {
			name += fmt.Sprintf(" (rule %d)", i+1)
		}
		names = append(names, name)
	}
	return names
}
