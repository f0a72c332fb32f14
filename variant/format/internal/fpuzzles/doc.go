// Package fpuzzles converts between puzzles and the JSON of f-puzzles.com, which
// SudokuPad and most solvers read too. The table in keys.go drives both ways.
//
// # Extra
//
// What [Encode] would not write by itself goes into the puzzle's Extra, under the
// file's own keys. Users store Extra, so its form never changes:
//
//   - A key that holds no rule is there as it was.
//   - A list of rules is there whole if any entry has more than its rule, or if the
//     setter drew the rules. Encode takes the rules from the puzzle alone: it keeps the
//     entries that still stand for one, and drops the others with their pictures.
//   - "grid" has what each cell holds beside its given.
//   - Wherever the solution stood, there is a placeholder (see solution.go).
//   - The keys below, which begin with a dollar sign, are our own notes.
package fpuzzles

// The notes in Extra. They are never written to a file.
const (
	// describedNote lists the kinds that the setter has explained, or chosen not to.
	// Without it, they are those that the description names.
	describedNote = "$described"

	// linkedNote says that the puzzle was a link already, to which nothing is to be added.
	linkedNote = "$linked"

	// uncheckedNote says that the file's own solution was partial, or broke a rule as we
	// read it. A setter's words can give a key another meaning.
	uncheckedNote = "$unchecked"

	// partialNote says that some of the puzzle's Unread has no f-puzzles form.
	partialNote = "$partial"

	// solutionAlias stands for the key "solution", so that a search of a puzzle's JSON
	// for that word finds only real leaks.
	solutionAlias = "$answer"
)

var notes = []string{describedNote, linkedNote, uncheckedNote, partialNote, solutionAlias}

// The limits on one file, beside those of package variant. They leave room for the
// pictures of as many rules as a puzzle may have.
const (
	maxKeys    = 1000    // of the file's object
	maxEntries = 50_000  // rules, blank clues and drawings
	maxPlaces  = 500_000 // the cells, lines and values of those
)
