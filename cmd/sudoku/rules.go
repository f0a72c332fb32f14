package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

// A namedRule is a value in the list of -rules. It gives the rules for a grid of some side.
type namedRule func(side int) ([]variant.Rule, error)

func always(rules ...variant.Rule) namedRule {
	return func(int) ([]variant.Rule, error) { return rules, nil }
}

var namedRules = []option[namedRule]{
	{"x", always(variant.Diagonal(), variant.AntiDiagonal())},
	{"windoku", windows},
	{"disjoint", always(variant.DisjointGroups())},
	{"antiknight", always(variant.AntiKnight())},
	{"antiking", always(variant.AntiKing())},
	{"nonconsecutive", always(variant.NonConsecutive())},
}

// windows are squares of a box's size, one cell from the edge and from each other.
func windows(side int) (rules []variant.Rule, err error) {
	width := int(math.Sqrt(float64(side)))
	if width*width != side {
		return nil, fmt.Errorf("-rules windoku needs square boxes, which a side of %d lacks", side)
	}
	for top := 1; top < side; top += width + 1 {
		for left := 1; left < side; left += width + 1 {
			var cells []variant.Cell
			for i := range side {
				cells = append(cells, variant.Cell{Row: top + i/width, Col: left + i%width})
			}
			rules = append(rules, variant.ExtraRegion(cells...))
		}
	}
	return rules, nil
}

// addRules reads "x,antiknight". The flag may be repeated.
func (s *settings) addRules(names string) error {
	for name := range strings.SplitSeq(names, ",") {
		rule, err := pick(strings.TrimSpace(name), namedRules)
		if err != nil {
			return err
		}
		s.rules = append(s.rules, rule)
	}
	return nil
}

// underRules returns a puzzle with those of -rules that it lacks.
func (s *settings) underRules(p *puzzle) (puzzle, error) {
	whole := p.whole()
	for _, named := range s.rules {
		rules, err := named(whole.Givens.Size())
		if err != nil {
			return puzzle{}, err
		}
		for _, rule := range rules {
			if !slices.ContainsFunc(whole.Rules, func(r variant.Rule) bool { return r.Kind == rule.Kind && slices.Equal(r.Cells, rule.Cells) }) {
				whole.Rules = append(whole.Rules, rule)
			}
		}
	}
	return puzzle{variant: &whole, bare: !p.hasRules()}, nil
}

// classicFlags are those that a verb honours for classic puzzles alone.
var classicFlags = []string{"fewest", "n", "level", "score", "technique", "solver"}

// admit refuses a variant that the verb, or one of its flags, has no way to handle.
func (c *invocation) admit(p *puzzle) error {
	if !c.verb.takes("side") {
		return fmt.Errorf("%s takes only classic 9x9 Sudoku, and this is %s", c.verb.name, p.kind())
	}
	for _, name := range classicFlags {
		if c.given[name] {
			return fmt.Errorf("-%s is only for classic 9x9 Sudoku, and this is %s", name, p.kind())
		}
	}
	return nil
}
