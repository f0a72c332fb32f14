package phrases

// This file has the reasoning of the techniques that the hints of every grid share.

// Single words a digit that is placed for the reason of a key, perhaps in the first unit.
func (e *Explanation) Single(key string) { e.Add(key, e.PartsOfSingle()) }

// PartsOfSingle has the places "cell", "digit" and "unit" of the digit that the step places.
func (e *Explanation) PartsOfSingle() Parts {
	parts := e.PartsOf(At(e.Place, 0))
	parts["unit"] = At(e.Units, 0)
	return parts
}

// Intersection words pointing or claiming candidates, from the first unit into the second.
// With one unit, the digit leaves whatever sees all its places there.
func (e *Explanation) Intersection() {
	key := "intersection"
	if len(e.Units) < 2 {
		key += ".seen"
	}
	e.Add(key, Parts{"digit": e.PatternDigit(), "base": At(e.Units, 0), "cells": e.AnyCell(CellsOf(e.Because)), "cover": At(e.Units, 1)})
	e.uncovered()
}

// Subset words a naked or hidden set, by its key. With no unit, it is two cells that see each other.
func (e *Explanation) Subset(key string) {
	if len(e.Units) == 0 {
		key = "naked-pair.seen"
	}
	cells := CellsOf(e.Because)
	e.Add(key, Parts{"cells": e.AllCells(cells), "digits": e.And(Each(DigitsIn(e.Because, cells...), e.Digit)), "unit": e.And(e.Units)})
	e.uncovered()
}

// uncovered tells of the hidden single that a direct step ends in.
func (e *Explanation) uncovered() {
	if len(e.Place) > 0 {
		e.Add("uncovered", Parts{"digit": e.Digit(e.Place[0].Digit), "unit": At(e.Units, len(e.Units)-1)})
	}
}

// Fish words an X-wing or a larger fish, whose units are its base lines and then as many covers.
func (e *Explanation) Fish(basesAreRows bool) {
	key, half := "fish.rows", len(e.Units)/2
	if basesAreRows {
		key = "fish.columns"
	}
	e.Add(key, Parts{"digit": e.PatternDigit(), "base": e.And(e.Units[:half]), "cover": e.And(e.Units[half:])})
}

// Wing words an XY-wing or an XYZ-wing, by its key. The pattern has the pivot first.
func (e *Explanation) Wing(key string) {
	cells, withDigits, bare := CellsOf(e.Because), Parts{}, Parts{"digit": e.Digit(At(e.Eliminate, 0).Digit)}
	for i, place := range [...]string{"pivot", "left", "right"} {
		withDigits[place] = e.Say("cell.with-digits", e.Choices(At(cells, i), e.Because))
		bare[place] = e.Name(At(cells, i))
	}
	e.Add("wing", withDigits)
	e.Add(key, bare)
}

// Trial says that the digit of the pattern's cell comes from the solution.
func (e *Explanation) Trial() { e.Add("trial", e.Choices(At(e.Because, 0).Cell, e.Because)) }
