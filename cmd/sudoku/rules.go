package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

// A namedRule is a value in the list of -rules.
type namedRule struct {
	fixed func(side int) ([]variant.Rule, error) // nil for those that generate makes anew for each puzzle:

	jigsaw bool
	clues  []variant.Kind
}

func always(rules ...variant.Rule) namedRule {
	return namedRule{fixed: func(int) ([]variant.Rule, error) { return rules, nil }}
}

func madeOf(clues ...variant.Kind) namedRule { return namedRule{clues: clues} }

var (
	fixedRules = []option[namedRule]{
		{"x", always(variant.Diagonal(), variant.AntiDiagonal())},
		{"windoku", namedRule{fixed: windows}},
		{"disjoint", always(variant.DisjointGroups())},
		{"antiknight", always(variant.AntiKnight())},
		{"antiking", always(variant.AntiKing())},
		{"nonconsecutive", always(variant.NonConsecutive())},
	}
	allRules = slices.Concat(fixedRules, []option[namedRule]{
		{"jigsaw", namedRule{jigsaw: true}},
		{"killer", madeOf(variant.KindCage)},
		{"thermo", madeOf(variant.KindThermo)},
		{"arrow", madeOf(variant.KindArrow)},
		{"kropki", madeOf(variant.KindDifference, variant.KindRatio)},
		{"xv", madeOf(variant.KindXV)},
	})
)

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
	for name := range strings.SplitSeq(strings.ToLower(names), ",") {
		name = strings.TrimSpace(name)
		if _, err := pick(name, allRules); err != nil {
			return err
		}
		s.rules = append(s.rules, name)
	}
	return nil
}

func (s *settings) checkRulesSuit(v *verb) error {
	for _, name := range s.rules {
		if _, err := pick(name, fixedRules); err != nil && !v.noFiles {
			return usagef("-rules %s is only for generate; other verbs need a file or link that holds the whole puzzle", name)
		}
	}
	return nil
}

// recipe returns what -rules asks of a grid. The order of its names does not matter,
// nor does a repeat, so neither changes a seed's puzzles.
func (s *settings) recipe(side int) (variant.Recipe, error) {
	recipe := variant.Recipe{Size: side}
	for _, named := range allRules {
		if !slices.Contains(s.rules, named.name) {
			continue
		}
		recipe.Jigsaw, recipe.Clues = recipe.Jigsaw || named.value.jigsaw, append(recipe.Clues, named.value.clues...)
		if named.value.fixed != nil {
			rules, err := named.value.fixed(side)
			if err != nil {
				return recipe, err
			}
			recipe.Rules = append(recipe.Rules, rules...)
		}
	}
	return recipe, nil
}

// underRules returns a puzzle with those of -rules that it lacks.
func (s *settings) underRules(p *puzzle) (puzzle, error) {
	whole := p.whole()
	recipe, err := s.recipe(p.side())
	whole.Rules = append(whole.Rules, p.lacks(recipe.Rules)...)
	return puzzle{variant: &whole, bare: !p.hasRules()}, err
}

// lacks returns those of the rules that the puzzle does not have.
func (p *puzzle) lacks(rules []variant.Rule) []variant.Rule {
	own := p.whole().Rules
	return slices.DeleteFunc(slices.Clone(rules), func(rule variant.Rule) bool {
		return slices.ContainsFunc(own, func(r variant.Rule) bool {
			return r.Kind == rule.Kind && slices.Equal(r.Cells, rule.Cells) && slices.Equal(r.Values, rule.Values)
		})
	})
}

// expectsVariants reports whether the flags tell that the puzzles are no classic ones.
// Where nothing is read, -side 9 alone does not.
func (c *invocation) expectsVariants() bool {
	return c.rules != nil || c.side != 0 && (c.side != classicSide || !c.verb.noFiles)
}

// classicFlags are those that a verb honours for classic puzzles alone.
var classicFlags = []string{"fewest", "score", "technique", "solver", "nested"}

// admit refuses a variant that the verb, or one of its flags, has no way to handle.
func (c *invocation) admit(p *puzzle) error {
	if !c.verb.takes("side") {
		return fmt.Errorf("%s takes only classic 9x9 Sudoku, and this is %s", c.verb.name, p.kind())
	}
	for _, name := range classicFlags {
		if c.given[name] {
			return onlyClassic("-"+name, p)
		}
	}
	if c.n > 1 && !c.verb.noFiles {
		return onlyClassic("-n", p)
	}
	return nil
}

func onlyClassic(what string, p *puzzle) error {
	return fmt.Errorf("%s is only for classic 9x9 Sudoku, and this is %s", what, p.kind())
}
