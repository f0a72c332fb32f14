package book

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/drawing"
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/internal/typeface"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

// This file puts a puzzle's rules into words.

// families has the kinds that go by another's name.
var families = map[variant.Kind]variant.Kind{
	variant.KindAntiDiagonal:       variant.KindDiagonal,
	variant.KindRatio:              variant.KindDifference,
	variant.KindNegativeDifference: variant.KindDifference,
	variant.KindNegativeRatio:      variant.KindDifference,
	variant.KindNegativeXV:         variant.KindXV,
}

func kindsOf(p *variant.Puzzle) map[variant.Kind]bool {
	has := map[variant.Kind]bool{}
	for _, r := range p.Rules {
		has[r.Kind] = true
	}
	return has
}

// kindName returns a heading such as "Killer Sudoku 6×6".
func (e *editor) kindName(p *variant.Puzzle) string {
	var names []string
	if shape := shapeOf(p); shape != "boxes" {
		names = append(names, e.words.say("kind."+shape))
	}
	has := kindsOf(p)
	if has[variant.KindDifference] || has[variant.KindRatio] {
		delete(has, variant.KindNonConsecutive) // it says that all white dots are given
	}
	for _, kind := range slices.Sorted(maps.Keys(has)) {
		if name := e.words.say("kind." + cmp.Or(families[kind], kind).String()); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	const mostNames = 2 // or a collection of setters' puzzles would have a section for each
	name, size := e.words.say("heading", "kinds", e.words.Join("join.kinds", names)), p.Givens.Size()
	switch {
	case len(names) > mostNames:
		name = e.words.say("heading.mixed")
	case len(names) > 0:
	case size < 9:
		name = e.words.say("heading.mini")
	case size == 9:
		name = e.words.say("heading.classic")
	default:
		name = e.words.say("sudoku")
	}
	if size != 9 {
		name += fmt.Sprintf(" %d×%[1]d", size)
	}
	return name
}

// shapeOf returns "boxes", "jigsaw" or "latin".
func shapeOf(p *variant.Puzzle) string {
	size := p.Givens.Size()
	boxes := variant.Boxes(size)
	boxOf := map[variant.Cell]int{}
	for i, box := range boxes {
		for _, cell := range box {
			boxOf[cell] = i
		}
	}
	straddles := func(region []variant.Cell) bool {
		return slices.ContainsFunc(region, func(c variant.Cell) bool { return boxOf[c] != boxOf[region[0]] })
	}
	switch {
	case p.Regions != nil && len(p.Regions) == 0:
		return "latin"
	case p.Regions != nil && (len(p.Regions) < size || slices.ContainsFunc(p.Regions, straddles)):
		return "jigsaw"
	case boxes[0][size-1].Row == 0: // a prime size's are its rows
		return "latin"
	}
	return "boxes"
}

// language returns the one in which to state the rules of a size, with what is untrue of this book
// put right: the names of colours, and the letters for digits.
func (e *editor) language(size int) logic.Language {
	if _, done := e.languages[size]; !done {
		changed := map[string]string{"howto.table": ""} // each table has a sentence of its own
		if e.book.Numbers {
			changed["howto.letters"] = ""
			for _, key := range []string{"howto.boxes", "howto.regions", "howto.latin", "howto.sandwich"} {
				changed[key] = e.words.say(key, "last", strconv.Itoa(size))
			}
		}
		if e.book.Monochrome {
			for _, key := range coloredLines {
				changed["howto."+key] = withoutAside(e.words.say("howto." + key))
			}
			for _, key := range coloredCells {
				changed["howto."+key] = e.words.say("named", "name", e.words.say("kind."+key), "law", e.words.say("law."+key))
			}
		}
		e.languages[size] = logic.Language(e.words.With(changed))
	}
	return e.languages[size]
}

// The sentences that name a colour: those of lines do so in brackets.
var (
	coloredLines = []string{"palindrome", "whispers", "whispers.dutch", "renban", "nabner", "entropic", "modular", "zipper", "regionsum"}
	coloredCells = []string{"rowindexer", "columnindexer", "boxindexer"}
)

// withoutAside drops a sentence's first brackets.
func withoutAside(sentence string) string {
	for _, brackets := range [][2]string{{" (", ")"}, {"（", "）"}} {
		before, rest, _ := strings.Cut(sentence, brackets[0])
		if _, after, found := strings.Cut(rest, brackets[1]); found {
			return before + after
		}
	}
	return sentence
}

// rules returns those of a well-formed puzzle, each once: the grid's, its kinds', and the setter's words.
func (e *editor) rules(p *variant.Puzzle) (list []Rule) {
	size := p.Givens.Size()
	texts, symbols := p.RulesText(e.language(size)), map[string]render.Picture{}
	for _, r := range p.Rules {
		if r.Kind == variant.KindTable {
			cells, tuples := e.tuples(r)
			texts = append(texts, e.words.say("table", "cells", cells, "tuples", tuples))
		} else if sample := e.sample(r, size); sample.Text != "" {
			symbols[sample.Text] = sample.Symbol
		}
	}
	said := map[string]bool{"": true}
	for _, text := range append(texts, typeface.Visible(p.Description)) {
		if !said[text] {
			list, said[text] = append(list, Rule{Symbol: symbols[text], Text: text}), true
		}
	}
	return list
}

func (e *editor) tuples(table variant.Rule) (cells, tuples string) {
	var rows []string
	board := drawing.Board{Numbers: e.book.Numbers}
	for tuple := range slices.Chunk(table.Values, len(table.Cells)) {
		rows = append(rows, strings.Join(phrases.Each(tuple, board.Symbol), "-"))
	}
	names := phrases.Each(table.Cells, func(c variant.Cell) string { return e.words.Cell(c.Row+1, c.Col+1) })
	return e.words.Join("join.list", names), e.words.Join("join.list", rows)
}
