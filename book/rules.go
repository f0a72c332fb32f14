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
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/variant"
)

// This file puts a puzzle's rules into words, with a symbol where words would need its colour.

// families has the kinds that go by another's name.
var families = map[variant.Kind]variant.Kind{
	variant.KindAntiDiagonal:       variant.KindDiagonal,
	variant.KindRatio:              variant.KindDifference,
	variant.KindNegativeDifference: variant.KindDifference,
	variant.KindNegativeRatio:      variant.KindDifference,
	variant.KindNegativeXV:         variant.KindXV,
}

// A swatch is how a kind's symbol is drawn: on so many cells in a row, at a scale that fits them in.
type swatch struct {
	cells int
	scale float64
}

var (
	inCell, onEdge, band, withEnds = swatch{1, 1}, swatch{2, 1}, swatch{3, 1}, swatch{3, 0.75}

	swatches = map[variant.Kind]swatch{
		variant.KindOdd: inCell, variant.KindEven: inCell, variant.KindMaximum: inCell, variant.KindMinimum: inCell,
		variant.KindRowIndexer: inCell, variant.KindColumnIndexer: inCell, variant.KindBoxIndexer: inCell,
		variant.KindDifference: onEdge, variant.KindRatio: onEdge,
		variant.KindPalindrome: band, variant.KindWhispers: band, variant.KindRenban: band, variant.KindNabner: band,
		variant.KindEntropic: band, variant.KindModular: band, variant.KindRegionSum: band, variant.KindZipper: band,
		variant.KindThermo: withEnds, variant.KindSlowThermo: withEnds, variant.KindArrow: withEnds,
		variant.KindBetween: withEnds, variant.KindLockout: withEnds, variant.KindDoubleArrow: withEnds,
	}
)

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
	for _, text := range append(texts, printable(p.Description)) {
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

// A sampled is what a rule's symbol and sentence depend on.
type sampled struct {
	kind        variant.Kind
	value, size int
}

// sample draws a short rule like r, and cuts it out of its grid. The symbol's text is as large as
// the sentence's. A kind with no symbol gives the zero value.
func (e *editor) sample(r variant.Rule, size int) Rule {
	const width, height = symbolWidth * drawing.CellSide / symbolHeight, drawing.CellSide
	swatch, key := swatches[r.Kind], sampled{r.Kind, phrases.At(r.Values, 0), size}
	if cached, done := e.samples[key]; done || swatch.cells == 0 {
		return cached
	}
	r.Cells = []variant.Cell{{Row: 1, Col: 1}, {Row: 1, Col: 2}, {Row: 1, Col: 3}}[:swatch.cells]
	if r.Kind == variant.KindArrow {
		r.Values = []int{1}
	}
	// The size is that of a sound puzzle, and the rule suits it.
	givens, _ := variant.NewGrid(size)
	bare, alone := variant.Puzzle{Givens: givens}, variant.Puzzle{Givens: givens, Rules: []variant.Rule{r}}
	whole, _ := variant.Draw(alone, variant.Style{MinFontSize: height / symbolHeight})
	cell := swatch.scale * drawing.CellSide
	sample := Rule{
		Text: phrases.At(alone.RulesText(e.language(size)), len(bare.RulesText(e.language(size)))),
		Symbol: render.Picture{
			Width: width, Height: height, Scale: swatch.scale,
			Origin: render.Point{width/2 - cell*(1+float64(swatch.cells)/2), height/2 - cell*1.5},
			Shapes: slices.DeleteFunc(whole.Shapes, func(s render.Shape) bool { return s.Class != r.Kind.String() }),
		},
	}
	if swatch == band && slices.ContainsFunc(sample.Symbol.Shapes, func(s render.Shape) bool { return s.Kind == render.KindText }) {
		sample = Rule{} // its label tells it from others
	}
	e.samples[key] = sample
	return sample
}
