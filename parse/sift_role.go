package parse

import "strings"

// A role is what a name says about the grid that it stands over. The names are
// CSV headers, JSON keys, XML names, .sdk sections and titles. The roles from
// roleSolution on are those of grids that are no puzzle.
type role uint8

const (
	unnamed      role = iota
	roleBoard         // just "grid" or "board": the puzzle, or the player's copy of it
	rolePuzzle        // the givens
	roleSolution      // the answer
	roleAside         // looks like a grid, but tells about one: notes, a mask
	rolePlayed        // a game's state, whose puzzle may be in another record
)

// roleOf goes by whole words, so "puzzle_string" and "initialBoard" name a
// puzzle, but "puzzle_id" does not.
func roleOf(name []byte) role {
	found, onlyPuzzleWords := unnamed, true
	for word, rest := nextWord(name); len(word) > 0; word, rest = nextWord(rest) {
		switch strings.ToLower(string(word)) {
		case "solution", "solutions", "solved", "answer", "answers":
			return roleSolution
		case "state", "current", "progress", "entries", "user", "player", "saved", "saves", "attempt", "working":
			found = rolePlayed
		case "steps", "moves", "history", "undo", "redo", "notes", "marks", "pencilmarks", "candidates", "cands", "possibilities", "eliminated",
			"colours", "colors", "mask", "fixed", "editable", "locked", "regions", "rules", "cage", "cages", "url", "link":
			found = max(found, roleAside)
		case "puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "problem", "mission",
			"givens", "clues", "initial", "original", "unsolved":
			found = max(found, rolePuzzle)
		case "sudoku", "grid", "board", "cells", "values":
			found = max(found, roleBoard)
		case "string", "str", "data":
		default:
			onlyPuzzleWords = false
		}
	}
	if found <= rolePuzzle && !onlyPuzzleWords {
		return unnamed
	}
	return found
}

// mayNameCount reports whether a puzzle's name may as well stand over a number,
// as "clues" and "puzzles" may.
func mayNameCount(name []byte) bool { return len(name) > 0 && name[len(name)-1]|0x20 == 's' }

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
