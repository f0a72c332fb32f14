package format

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

// The forms of this file are one word each, and always 9x9.
const (
	classicSize  = 9
	classicCells = classicSize * classicSize
)

func diagonals() []variant.Rule { return []variant.Rule{variant.Diagonal(), variant.AntiDiagonal()} }

// readLongKiller reads a number for each cell: 256 times its cage's sum, plus the
// cage's id.
func readLongKiller(parts []string) (variant.Puzzle, error) {
	numbers := strings.Split(strings.TrimSuffix(parts[1], ":"), ":")
	if len(numbers) != classicCells {
		return variant.Puzzle{}, fmt.Errorf("the killer string has %d numbers, not %d", len(numbers), classicCells)
	}
	cageOf := make([]int, classicCells)
	for i, text := range numbers {
		number, err := strconv.ParseUint(text, 10, 16)
		if err != nil {
			return variant.Puzzle{}, fmt.Errorf("the killer string has %.20q for %v, not a cage's number", text, cells.At(i, classicSize))
		}
		cageOf[i] = int(number)
	}
	var p variant.Puzzle
	if parts[0] != "" {
		p.Rules = diagonals()
	}
	for _, group := range cells.Group(cageOf, classicSize) {
		if sum := cageOf[cells.Index(group[0], classicSize)] / 256; sum > 0 {
			p.Rules = append(p.Rules, variant.Cage(sum, group...))
		}
	}
	return p, nil
}

// killerSums has the symbol of each sum from 0.
const killerSums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"

var killerPointers = map[byte]variant.Cell{
	'`': {Row: -1, Col: -1}, '^': {Row: -1}, '\'': {Row: -1, Col: 1},
	'<': {Col: -1}, '>': {Col: 1},
	',': {Row: 1, Col: -1}, 'v': {Row: 1}, '.': {Row: 1, Col: 1},
}

// killerField finds the form after a label or among CSV fields, though a comma is a
// pointer too.
var killerField = regexp.MustCompile("(?:^|[,:=])([0-9A-Za-j>v.][0-9A-Za-j<>^v`',.]{79}[0-9A-Za-j<^`])(?:$|,)")

// readShortKiller reads a character for each cell: its cage's sum, or a pointer
// to a neighbour in the cage.
func readShortKiller(parts []string) (variant.Puzzle, error) {
	word := parts[0]
	if field := killerField.FindStringSubmatch(word); field != nil {
		word = field[1]
	}
	if len(word) != classicCells {
		return variant.Puzzle{}, fmt.Errorf("the killer string has %d characters, not %d", len(word), classicCells)
	}
	heads := make([]int, classicCells)
	for i := range heads {
		head, err := followPointers(word, cells.At(i, classicSize))
		if err != nil {
			return variant.Puzzle{}, err
		}
		heads[i] = head
	}
	var p variant.Puzzle
	for _, group := range cells.Group(heads, classicSize) {
		head := heads[cells.Index(group[0], classicSize)]
		p.Rules = append(p.Rules, variant.Cage(strings.IndexByte(killerSums, word[head]), group...))
	}
	return p, nil
}

// followPointers returns the index of the sum that start points to.
func followPointers(word string, start variant.Cell) (int, error) {
	cell := start
	for range classicCells {
		step, points := killerPointers[word[cells.Index(cell, classicSize)]]
		if !points {
			return cells.Index(cell, classicSize), nil
		}
		next := variant.Cell{Row: cell.Row + step.Row, Col: cell.Col + step.Col}
		if !cells.OnGrid(next, classicSize) {
			return 0, fmt.Errorf("in the killer string, %v points off the grid", cell)
		}
		cell = next
	}
	return 0, fmt.Errorf("in the killer string, the pointers from %v go round in a cycle, and reach no sum", start)
}

// readPencilMarks reads nine places for each cell, with its digits or blanks. A
// cell with one digit is a given.
func readPencilMarks(parts []string) (variant.Puzzle, error) {
	var p variant.Puzzle
	givens := make([]int, classicCells)
	for i := range givens {
		var digits []int
		for place, char := range parts[0][i*classicSize:][:classicSize] {
			if int(char-'1') == place {
				digits = append(digits, place+1)
			}
		}
		switch len(digits) {
		case 1:
			givens[i] = digits[0]
		case classicSize:
		default:
			p.Rules = append(p.Rules, variant.PencilMarks(cells.At(i, classicSize), digits...))
		}
	}
	var err error
	p.Givens, err = variant.NewGrid(classicSize, givens...)
	return p, err
}
