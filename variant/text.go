package variant

import (
	"slices"

	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant/internal/rules"
	"github.com/sudoku/sudoku/variant/internal/words"
)

// Text explains the step on one line, with cells named like r4c5. Digits above 9 are the
// letters that [Draw] shows, but numbers in the reasoning on a sum or another rule. The zero
// Language is English. A Detail below Nudge counts as Nudge, and one above Full as Full. A step
// with no technique gives "". The wording may improve between releases.
func (s Step) Text(language logic.Language, detail logic.Detail) string {
	if !words.Knows(s.Technique) {
		return language.Text(s.classic(), detail)
	}
	step := s.forWords()
	step.Supposed = phrases.At(s.Proof, 0).Candidate.forWords()
	for _, link := range s.Proof {
		if link.Nested != nil { // and no deeper, since a caller's step may even hold itself
			step.Links = append(step.Links, link.Nested.forWords())
		}
	}
	return step.Text(language, detail)
}

// RulesText returns the rules for a player, a sentence each: first that of the rows, columns and regions,
// and then one for each kind of rule, as [Draw] shows it. They say whether all dots, or all X and V, are
// given. The Description is not among them. A malformed puzzle has nil. The wording may improve between
// releases.
func (p Puzzle) RulesText(language logic.Language) []string {
	l, err := newLayout(&p)
	if err != nil {
		return nil
	}
	return words.HowTo(phrases.Catalogue(language), l.Layout)
}

// forWords returns the step without its proof.
func (s *Step) forWords() words.Step {
	candidates := func(list []Candidate) []phrases.Candidate { return convert(list, Candidate.forWords) }
	return words.Step{
		Technique: s.Technique, Place: candidates(s.Place), Eliminate: candidates(s.Eliminate), Because: candidates(s.Because),
		Units: convert(s.Units, Unit.forWords), Rules: convert(s.Rules, Citation.forWords), Through: convert(s.Through, Citation.forWords),
		Groups: convert(s.Groups, cellsForWords), Total: s.Total, Sum: s.Sum,
		Combinations: convert(s.Combinations, digitsForWords), Misfits: convert(s.Misfits, Misfit.forWords),
		Blockers: cellsForWords(s.Blockers),
	}
}

func (c Candidate) forWords() phrases.Candidate {
	return phrases.Candidate{Cell: phrases.Cell(c.Cell), Digit: c.Digit}
}

func (u Unit) forWords() words.Unit {
	if !u.known() {
		u = 1
	}
	return words.Unit{Noun: unitNouns[u.sort()], Number: u.index() + 1}
}

func (c Citation) forWords() words.Rule {
	rule := words.Rule{
		Index: c.Index, Kind: c.Rule.Kind.String(), Value: phrases.At(c.Rule.Values, 0),
		Cells: cellsForWords(c.Rule.Cells), Cited: cellsForWords(c.Cells),
	}
	switch c.Rule.Kind.site() {
	case rules.Line:
		rule.Span = rule.Cells
	case rules.Outside:
		rule.Span = rule.Cited
	default:
	}
	return rule
}

func (m Misfit) forWords() words.Misfit {
	return words.Misfit{
		Combinations: convert(m.Combinations, digitsForWords), Digit: m.Digit,
		Because: convert(m.Because, Candidate.forWords), Blockers: cellsForWords(m.Blockers),
	}
}

func cellsForWords(cells []Cell) []phrases.Cell {
	return convert(cells, func(c Cell) phrases.Cell { return phrases.Cell(c) })
}

func digitsForWords(set DigitSet) []int { return slices.Collect(set.All()) }
