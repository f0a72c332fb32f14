package fpuzzles

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/variant"
)

// A Builder makes the Extra of a puzzle that comes from another program's file.
type Builder struct {
	names   []string
	lists   map[string][]string
	partial bool
}

// Add appends items, which have a JSON form, to the list of one of f-puzzles' keys.
func Add[T any](b *Builder, key string, items ...T) {
	if !slices.Contains(b.names, key) {
		b.names = append(b.names, key)
	}
	if b.lists == nil {
		b.lists = map[string][]string{}
	}
	for _, item := range items {
		b.lists[key] = append(b.lists[key], marshal(item))
	}
}

// Name is f-puzzles' name for a cell, or for a place outside the grid.
func Name(c variant.Cell) string { return place(c).String() }

// Label returns a text for a drawn cage. One that f-puzzles would take for a rule or a
// setting, such as "DR5", gets a space of no width before it.
func Label(text string) string {
	if isDrawnCage(value{Text: marshal(entry{Value: clue(text)})}) {
		return text
	}
	return "\u200b" + text
}

// Stroke gives rules the setter's own lines in place of our pictures. The rules are of one
// kind, whose picture is a plain line. An empty colour or width is the usual one.
func (b *Builder) Stroke(rules []variant.Rule, size int, lines [][]variant.Cell, colour string, width float64) {
	if len(rules) == 0 {
		return
	}
	k, d := keyOf(rules[0].Kind), drawingsOf(rules[0], size)[0]
	for _, r := range rules {
		Add(b, k.name, k.layout.write(r, size))
	}
	d.Outline, d.Width = cmp.Or(colour, d.Outline), cmp.Or(width, d.Width)
	for _, line := range lines {
		d.Lines = [][]place{convert[place](line)}
		Add(b, d.key, d)
	}
}

// Colour gives a killer cage the colours of its outline and its sum.
func (b *Builder) Colour(cage variant.Rule, outline, font string) {
	k := keyOf(cage.Kind)
	Add(b, k.name, drawing{entry: k.layout.write(cage, 0), Outline: outline, Font: font})
}

// Lose records that some of the puzzle's Unread is not in Extra, so that [Encode] refuses it.
func (b *Builder) Lose() { b.partial = true }

// Finish sets the puzzle's Extra. The solution is the one that its file states.
func (b *Builder) Finish(p *variant.Puzzle, solution variant.Grid) {
	var extra object
	for _, name := range b.names {
		extra.set(name, cmp.Or(listOf(b.lists[name]), "[]"))
	}
	if len(b.lists["line"]) > 0 { // the lines of one figure need not follow the order of its rule's cells
		extra.set(linkedNote, "true")
	}
	if b.partial {
		extra.set(partialNote, "true")
	}
	if solution != (variant.Grid{}) && CheckSolution(p, solution) != nil {
		extra.set(uncheckedNote, "true")
	}
	if present := keysOf(p.Rules); p.Description != "" && !slices.Equal(present, keysNamedBy(p.Description)) {
		extra.set(describedNote, kindsNote(present))
	}
	p.Extra = extra.asExtra()
}
