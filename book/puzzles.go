package book

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/internal/stop"
	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

// A Puzzle is one for [Book.Add]. For a classic grid, see [variant.FromClassic].
type Puzzle struct {
	_      struct{}
	Puzzle variant.Puzzle `json:"puzzle"`

	// Solution is printed as it is. If it is the zero value, Add solves the puzzle.
	Solution variant.Grid `json:"solution,omitzero"`

	// Level, unless it is 0, stands above the puzzle. Add does not grade: see [variant.Grade].
	Level logic.Level `json:"level,omitzero"`
}

// A Grouping says which puzzles share a section.
type Grouping string

// The groupings.
const (
	Together Grouping = ""      // all, with no heading
	ByKind   Grouping = "kind"  // those of one size and kind, such as "Killer Sudoku": by size, the plain ones first, then as they come
	ByLevel  Grouping = "level" // those of one Level, from the easiest
)

// Add draws puzzles, and appends them to the book in new sections, within which they keep their
// order. They are numbered on from the book's entries. Set the book's other fields first: Add
// words the puzzles in its Language, and draws small print, such as the sums of cages, large
// enough for its paper.
//
// A puzzle has its Title, Author and Description, and a sentence for each kind of its rules. What
// all the puzzles of a section have alike is printed once, before them. Plain classic puzzles
// have no sentence, except ByKind. A solution shows only its digits and regions.
//
// The error is a [*sudoku.OptionError] for an unknown Grouping or for what [Book.Validate] refuses,
// or the context's, or that of [variant.Solve] or [variant.Draw] with the puzzle's number from 1.
// The book is then as it was.
func (b *Book) Add(ctx context.Context, by Grouping, puzzles ...Puzzle) error {
	if by != Together && by != ByKind && by != ByLevel {
		return search.Refuse("by", "is %.20q; want kind, level or nothing", string(by))
	}
	if err := b.validate(ctx, len(b.Sections)); err != nil {
		return err
	}
	number := 0
	for _, s := range b.Sections {
		number += len(s.Entries)
	}
	words, _ := wordsFor(b.Language)
	const mostPagesEach = 3 // but for long rules: its section's opening, its own, and its solution's
	e := editor{
		book: b, words: words, format: formatOf(b, mostPagesEach*(number+len(puzzles))),
		samples: map[sampled]Rule{}, languages: map[int]logic.Language{},
	}
	added := *b
	added.Sections = slices.Clip(b.Sections)
	for _, g := range e.groups(ctx, by, puzzles) {
		section := Section{Heading: g.heading}
		for _, i := range g.members {
			number++
			entry, err := e.entry(ctx, &puzzles[i], number)
			if err := stop.Err(ctx); err != nil {
				return err
			}
			if err != nil {
				return fmt.Errorf("puzzle %d: %w", i+1, err)
			}
			section.Entries = append(section.Entries, entry)
		}
		section.shareRules(by, e.rules(&variant.Puzzle{})[0])
		added.Sections = append(added.Sections, section)
	}
	if err := added.validate(ctx, len(b.Sections)); err != nil {
		return err
	}
	*b = added
	return nil
}

// An editor turns puzzles into entries.
type editor struct {
	book   *Book
	words  *words
	format *format

	samples   map[sampled]Rule
	languages map[int]logic.Language // by the grid's size
}

type group struct {
	heading string
	members []int
}

// groups returns only some if it is stopped.
func (e *editor) groups(ctx context.Context, by Grouping, puzzles []Puzzle) (groups []group) {
	places := map[string]int{}
	for i := 0; i < len(puzzles) && stop.Err(ctx) == nil; i++ {
		var heading string
		switch by {
		case ByKind:
			heading = e.kindName(&puzzles[i].Puzzle)
		case ByLevel:
			heading = e.level(puzzles[i].Level)
		}
		if _, seen := places[heading]; !seen {
			places[heading], groups = len(groups), append(groups, group{heading: heading})
		}
		groups[places[heading]].members = append(groups[places[heading]].members, i)
	}
	slices.SortStableFunc(groups, func(a, b group) int {
		first, second := &puzzles[a.members[0]], &puzzles[b.members[0]]
		if by == ByLevel {
			return cmp.Compare(first.Level, second.Level)
		}
		hasRules := func(p *Puzzle) int { return min(1, len(p.Puzzle.Rules)+len(p.Puzzle.Regions)) }
		return cmp.Or(first.Puzzle.Givens.Size()-second.Puzzle.Givens.Size(), hasRules(first)-hasRules(second))
	})
	return groups
}

func (e *editor) level(level logic.Level) string {
	if level == 0 {
		return ""
	}
	return logic.Language(e.words.Catalogue).Level(level)
}

func (e *editor) entry(ctx context.Context, p *Puzzle, number int) (entry Entry, err error) {
	entry = Entry{
		Label: e.words.say("puzzle", "number", strconv.Itoa(number)), SolutionLabel: e.words.say("solution", "number", strconv.Itoa(number)),
		Note: e.level(p.Level), Title: typeface.Visible(p.Puzzle.Title), Author: typeface.Visible(p.Puzzle.Author),
	}
	entry.Puzzle, err = e.draw(p.Puzzle, variant.Grid{})
	if err != nil {
		return Entry{}, err
	}
	solution := p.Solution
	if solution == (variant.Grid{}) {
		solution, err = variant.Solve(ctx, p.Puzzle)
		if err != nil {
			return Entry{}, err
		}
	}
	entry.Rules = e.rules(&p.Puzzle)
	entry.Solution, err = e.draw(variant.Puzzle{Givens: p.Puzzle.Givens, Regions: p.Puzzle.Regions}, solution)
	return entry, err
}

// draw makes text large enough for the picture to share a page as a plain one would, or at least
// to fill one. A picture grows with the clues outside its grid, so that may take a second try.
func (e *editor) draw(p variant.Puzzle, entries variant.Grid) (picture render.Picture, err error) {
	const thirdOfACell = 16
	style := variant.Style{Entries: entries, NoLegend: true, Numbers: e.book.Numbers, MinFontSize: thirdOfACell}
	for {
		picture, err = variant.Draw(p, style)
		needed := math.Ceil(unitsAcross(&picture) * float64(e.format.leastSize/max(e.format.side(1), smallestGrid)))
		if err != nil || needed <= max(style.MinFontSize, smallestFont(&picture)) {
			return picture, err
		}
		style.MinFontSize = needed
	}
}

// shareRules moves to the section the rules that all its entries have. The rule of classic Sudoku
// goes without saying, unless it stands there with others, or heads a kind.
func (s *Section) shareRules(by Grouping, classic Rule) {
	holders := map[string]int{}
	for _, e := range s.Entries {
		for _, r := range e.Rules {
			holders[r.Text]++
		}
	}
	moved := map[string]bool{}
	for i := range s.Entries {
		var kept []Rule
		for _, r := range s.Entries[i].Rules {
			switch shared := holders[r.Text] == len(s.Entries); {
			case shared && !moved[r.Text]:
				s.Rules, moved[r.Text] = append(s.Rules, r), true
			case !shared && r.Text != classic.Text:
				kept = append(kept, r)
			}
		}
		s.Entries[i].Rules = kept
	}
	if by != ByKind && len(s.Rules) == 1 && s.Rules[0].Text == classic.Text {
		s.Rules = nil
	}
}
