package puzzle

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/internal/scan/keys"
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

// The names of -rules and -with. Seeds depend on the order of the fixed ones.
var (
	// FixedRules can be added to any grid.
	FixedRules = flags.Options[NamedRule]{
		{Name: "x", Value: always(variant.Diagonal(), variant.AntiDiagonal())},
		{Name: "windoku", Value: NamedRule{fixed: windows}},
		{Name: "disjoint", Value: always(variant.DisjointGroups())},
		{Name: "antiknight", Value: always(variant.AntiKnight())},
		{Name: "antiking", Value: always(variant.AntiKing())},
		{Name: "nonconsecutive", Value: always(variant.NonConsecutive())},
	}

	// ClueRules are those that a solution offers to a draft.
	ClueRules = flags.Options[NamedRule]{
		{Name: "kropki", Value: madeOf(variant.KindDifference, variant.KindRatio)},
		{Name: "xv", Value: madeOf(variant.KindXV)},
		{Name: "greater", Value: madeOf(variant.KindGreater)},
		{Name: "oddeven", Value: madeOf(variant.KindOdd, variant.KindEven)},
		{Name: "quadruple", Value: madeOf(variant.KindQuadruple)},
		{Name: "sandwich", Value: madeOf(variant.KindSandwich)},
		{Name: "littlekiller", Value: madeOf(variant.KindLittleKiller)},
		{Name: "xsum", Value: madeOf(variant.KindXSum)},
		{Name: "skyscraper", Value: madeOf(variant.KindSkyscraper)},
		{Name: "sums", Value: madeOf(variant.KindCage)},
	}

	// AllRules can be asked of a new grid.
	AllRules = slices.Concat(FixedRules, flags.Options[NamedRule]{
		{Name: "jigsaw", Value: NamedRule{jigsaw: true}},
		{Name: "killer", Value: madeOf(variant.KindCage)},
		{Name: "thermo", Value: madeOf(variant.KindThermo)},
		{Name: "arrow", Value: madeOf(variant.KindArrow)},
		{Name: "whispers", Value: madeOf(variant.KindWhispers)},
		{Name: "renban", Value: madeOf(variant.KindRenban)},
	}, ClueRules)
)

// Clues say what a search adds or removes, beside givens or in their place.
type Clues struct {
	Kinds    []variant.Kind
	NoGivens bool
}

// Add reads a list such as "kropki,xv". The name of one kind will do too, such as "ratio" or
// "palindrome", and the library says which it takes.
func (c *Clues) Add(names string) error {
	for name := range splitNames(names) {
		var kind variant.Kind
		switch named, _ := AllRules.Pick(name); {
		case named.clues != nil:
			c.Kinds = append(c.Kinds, named.clues...)
		case kind.UnmarshalText([]byte(name)) == nil:
			c.Kinds = append(c.Kinds, kind)
		default:
			return fmt.Errorf("want %v", ClueRules)
		}
	}
	return nil
}

// OnlyGivens reports whether a classic search will do.
func (c Clues) OnlyGivens() bool { return c.Kinds == nil && !c.NoGivens }

func splitNames(list string) iter.Seq[string] {
	return strings.SplitSeq(strings.ToLower(strings.Join(strings.Fields(list), "")), ",")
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

// Rules are names from AllRules. Their order does not matter, nor does a repeat, so
// neither changes a seed's puzzles.
type Rules []string

// Add reads a list such as "x,antiknight".
func (r *Rules) Add(names string) error {
	for name := range splitNames(names) {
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
		if _, err := ClueRules.Pick(name); err == nil {
			return flags.Usagef("-rules %s is only for generate; to add such clues to a draft, use complete -with %[1]s", name)
		}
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

// Under returns the puzzle with those of the fixed rules that it lacks. One that only its
// description had is then no longer unread.
func (p *Puzzle) Under(rules Rules) (Puzzle, error) {
	whole := p.Whole()
	parts, err := rules.parts(p.Side())
	added := p.lacks(parts.Rules)
	whole.Rules = slices.Concat(whole.Rules, added)
	for _, named := range keys.UndrawnIn(whole.Description) {
		if slices.ContainsFunc(added, func(r variant.Rule) bool { return named.Is(r.Kind) }) {
			whole.Unread = slices.DeleteFunc(slices.Clone(whole.Unread), func(what string) bool { return what == named.What() })
		}
	}
	return Puzzle{variant: &whole, bare: !p.hasRules(), amended: len(added) > 0, stated: p.stated}, err
}

// lacks returns those of the rules that the puzzle does not have.
func (p *Puzzle) lacks(rules []variant.Rule) []variant.Rule {
	own := p.rules()
	return slices.DeleteFunc(slices.Clone(rules), func(rule variant.Rule) bool {
		return slices.ContainsFunc(own, func(r variant.Rule) bool { return sameRule(r, rule) })
	})
}

func sameRule(a, b variant.Rule) bool {
	return a.Kind == b.Kind && slices.Equal(a.Cells, b.Cells) && slices.Equal(a.Values, b.Values)
}
