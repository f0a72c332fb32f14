package parse

import "strings"

// A role is what a name says about the grid that it stands over. The names are
// CSV headers, JSON keys, XML names, .sdk sections and titles.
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
	for start, end := 0, 0; start < len(name); start = max(end, start+1) {
		if end = start; !isLetter(name[start]) {
			continue
		}
		for end++; end < len(name) && isLetter(name[end]); end++ {
			if name[end-1] >= 'a' && name[end] <= 'Z' {
				break
			}
		}
		switch strings.ToLower(string(name[start:end])) {
		case "solution", "solutions", "solved", "answer", "answers":
			return roleSolution
		case "state", "current", "progress", "entries", "user", "player", "steps", "moves", "history",
			"notes", "marks", "pencilmarks", "candidates", "eliminated", "colours", "colors",
			"mask", "fixed", "editable", "locked", "regions", "url", "link":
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
