package parse

import "strings"

// A role is what a name says about the grid that it stands over. The names are
// CSV headers, JSON keys, XML names, .sdk sections and titles. The roles from
// roleSolution on are those of grids that are no puzzle.
type role uint8

const (
	unnamed      role = iota
	rolePuzzle        // the givens
	roleSolution      // the answer
	roleAside         // looks like a grid, but tells about one: a game's state, notes, a mask
)

// roleOf goes by whole words, so "puzzle_string" and "initialBoard" name a
// puzzle, but "puzzle_id" does not.
func roleOf(name []byte) role {
	found, onlyPuzzleWords := unnamed, true
	for word, rest := nextWord(name); len(word) > 0; word, rest = nextWord(rest) {
		switch strings.ToLower(string(word)) {
		case "solution", "solutions", "solved", "answer", "answers":
			return roleSolution
		case "state", "current", "progress", "entries", "user", "player", "steps", "moves", "history",
			"notes", "marks", "pencilmarks", "candidates", "cands", "possibilities", "eliminated", "colours", "colors",
			"mask", "fixed", "editable", "locked", "regions", "rules", "cage", "cages", "url", "link":
			found = roleAside
		case "puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "problem", "mission",
			"givens", "clues", "initial", "original", "unsolved":
			found = max(found, rolePuzzle)
		case "sudoku", "grid", "board", "string", "str", "data":
		default:
			onlyPuzzleWords = false
		}
	}
	if found == rolePuzzle && !onlyPuzzleWords {
		return unnamed
	}
	return found
}

// nextWord cuts off the first run of letters, or the first hump of camelCase.
func nextWord(text []byte) (word, rest []byte) {
	for len(text) > 0 && !isLetter(text[0]) {
		text = text[1:]
	}
	end := min(1, len(text))
	for end < len(text) && isLetter(text[end]) && (text[end] >= 'a' || text[end-1] <= 'Z') {
		end++
	}
	return text[:end], text[end:]
}
