package puzzle

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/variant"
)

// A NamedRule is a value in the list of -rules.
type NamedRule struct {
	fixed func(side int) ([]variant.Rule, error) // nil for those that generate makes anew for each puzzle:

	jigsaw bool
	clues  []variant.Kind
}

func always(rules ...variant.Rule) NamedRule {
	return NamedRule{fixed: func(int) ([]variant.Rule, error) { return rules, nil }}
}

func madeOf(clues ...variant.Kind) NamedRule { return NamedRule{clues: clues} }

// FixedRules can be added to any grid, and AllRules be asked of a new one. Seeds depend on their order.
var (
	FixedRules = flags.Options[NamedRule]{
		{Name: "x", Value: always(variant.Diagonal(), variant.AntiDiagonal())},
		{Name: "windoku", Value: NamedRule{fixed: windows}},
		{Name: "disjoint", Value: always(variant.DisjointGroups())},
		{Name: "antiknight", Value: always(variant.AntiKnight())},
		{Name: "antiking", Value: always(variant.AntiKing())},
		{Name: "nonconsecutive", Value: always(variant.NonConsecutive())},
	}
	AllRules = slices.Concat(FixedRules, flags.Options[NamedRule]{
		{Name: "jigsaw", Value: NamedRule{jigsaw: true}},
		{Name: "killer", Value: madeOf(variant.KindCage)},
		{Name: "thermo", Value: madeOf(variant.KindThermo)},
		{Name: "arrow", Value: madeOf(variant.KindArrow)},
		{Name: "kropki", Value: madeOf(variant.KindDifference, variant.KindRatio)},
		{Name: "xv", Value: madeOf(variant.KindXV)},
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

// Rules are names from AllRules. Their order does not matter, nor does a repeat, so
// neither changes a seed's puzzles.
type Rules []string

// Add reads a list such as "x,antiknight".
func (r *Rules) Add(names string) error {
	for name := range strings.SplitSeq(strings.ToLower(names), ",") {
		name = strings.TrimSpace(name)
		if _, err := AllRules.Pick(name); err != nil {
			return err
		}
		*r = append(*r, name)
	}
	return nil
}

// CheckFixed refuses those that only generate can honour.
func (r Rules) CheckFixed() error {
	for _, name := range r {
		if _, err := FixedRules.Pick(name); err != nil {
			return flags.Usagef("-rules %s is only for generate; other verbs need a file or link that holds the whole puzzle", name)
		}
	}
	return nil
}

// parts returns what the rules ask of a grid.
func (r Rules) parts(side int) (variant.Recipe, error) {
	recipe := variant.Recipe{Size: side}
	for _, option := range AllRules {
		if !slices.Contains(r, option.Name) {
			continue
		}
		named := option.Value
		recipe.Jigsaw = recipe.Jigsaw || named.jigsaw
		recipe.Clues = append(recipe.Clues, named.clues...)
		if named.fixed != nil {
			rules, err := named.fixed(side)
			if err != nil {
				return recipe, err
			}
			recipe.Rules = append(recipe.Rules, rules...)
		}
	}
	return recipe, nil
}

// Under returns the puzzle with those of the fixed rules that it lacks.
func (p *Puzzle) Under(rules Rules) (Puzzle, error) {
	whole := p.Whole()
	parts, err := rules.parts(p.Side())
	added := p.lacks(parts.Rules)
	whole.Rules = slices.Concat(whole.Rules, added)
	return Puzzle{variant: &whole, bare: !p.hasRules(), amended: len(added) > 0, stated: p.stated}, err
}

// lacks returns those of the rules that the puzzle does not have.
func (p *Puzzle) lacks(rules []variant.Rule) []variant.Rule {
	own := p.Whole().Rules
	return slices.DeleteFunc(slices.Clone(rules), func(rule variant.Rule) bool {
		return slices.ContainsFunc(own, func(r variant.Rule) bool {
			return r.Kind == rule.Kind && slices.Equal(r.Cells, rule.Cells) && slices.Equal(r.Values, rule.Values)
		})
	})
}

// A Recipe is a kind of puzzle to generate.
type Recipe struct {
	// Model is an empty puzzle of that kind, by which a format or a flag can be chosen or
	// refused before any is made.
	Model Puzzle

	parts variant.Recipe
}

// NewRecipe takes a side that package variant allows.
func NewRecipe(side int, rules Rules) (Recipe, error) {
	parts, err := rules.parts(side)
	var empty variant.Puzzle
	empty.Givens, _ = variant.NewGrid(side)
	if parts.Jigsaw {
		empty.Regions = variant.Boxes(side)
	}
	for _, kind := range parts.Clues {
		empty.Rules = append(empty.Rules, variant.Rule{Kind: kind})
	}
	empty.Rules = append(empty.Rules, parts.Rules...)
	model := New(&empty)
	model.bare = !parts.Jigsaw && len(parts.Clues) == 0
	return Recipe{model, parts}, err
}
