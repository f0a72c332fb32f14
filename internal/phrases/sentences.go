package phrases

// This file has the sentences that the hints of every grid put together alike.

// A Loss is the name of a cell, and the digits that a step rules out of it.
type Loss struct {
	Cell   string
	Digits []string
}

// Number is the ending of a key whose sentence agrees with a list.
func Number[T any](list []T) string {
	if len(list) == 1 {
		return ".one"
	}
	return ".many"
}

// Losses concludes a step in one sentence. Cells that lose the same digits share a clause.
func (c Catalogue) Losses(losses []Loss) string {
	var order, clauses []string
	losers := map[string][]string{}
	for _, loss := range losses {
		digits := c.Nor(loss.Digits)
		if losers[digits] == nil {
			order = append(order, digits)
		}
		losers[digits] = append(losers[digits], loss.Cell)
	}
	for _, digits := range order {
		clauses = append(clauses, c.Say("cannot"+Number(losers[digits]), Parts{"cells": c.And(losers[digits]), "digits": digits}))
	}
	return c.Say("so.eliminate", Parts{"losses": c.Join("join.clauses", clauses)})
}

// Mistakes has a sentence for each kind of mistake that has any cells.
func (c Catalogue) Mistakes(conflicts, wrong, badMarks []string) string {
	var sentences []string
	for i, cells := range [...][]string{conflicts, wrong, badMarks} {
		if key := [...]string{"mistakes.conflicts", "mistakes.wrong", "mistakes.marks"}[i]; len(cells) > 0 {
			sentences = append(sentences, c.Say(key+Number(cells), Parts{"cells": c.And(cells)}))
		}
	}
	return c.Join("join.sentences", sentences)
}

// MistakeError is the English text of an error that holds those mistakes.
func MistakeError(conflicts, wrong, badMarks []string) string {
	var clauses []string
	for i, cells := range [...][]string{conflicts, wrong, badMarks} {
		if kind := [...]string{"a rule is broken", "the entry is wrong", "the right digit is ruled out"}[i]; len(cells) > 0 {
			clauses = append(clauses, kind+" in "+Catalogue{}.And(cells))
		}
	}
	return "mistakes on the board: " + Catalogue{}.Join("join.clauses", clauses)
}
