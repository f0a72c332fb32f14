package phrases

// Number is the ending of a key whose sentence agrees with a list.
func Number[T any](list []T) string {
	if len(list) == 1 {
		return ".one"
	}
	return ".many"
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
