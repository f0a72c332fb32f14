package format

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

// The forms of this file are one word each, and always 9x9.
const (
	classicSize  = 9
	classicCells = classicSize * classicSize
)

func diagonals() []variant.Rule { return []variant.Rule{variant.Diagonal(), variant.AntiDiagonal()} }

var longKiller = regexp.MustCompile(`(?i)\dx\d:(d?):k:([\w:]*)`)

// readLongKiller reads a number for each cell: 256 times its cage's sum, plus the
// cage's id.
func readLongKiller(word string) (variant.Puzzle, error) {
	parts := longKiller.FindStringSubmatch(word)
	if parts == nil {
		return variant.Puzzle{}, errOtherForm
	}
	numbers := strings.Split(strings.TrimSuffix(parts[2], ":"), ":")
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
	if parts[1] != "" {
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

// shortKiller allows for a few cells too few or too many.
var shortKiller = regexp.MustCompile("^[0-9A-Za-j<>^v`',.]{60,100}$")

// killerField finds the form after a label or among CSV fields, though a comma is a
// pointer too.
var killerField = regexp.MustCompile("(?:^|[,:=])([0-9A-Za-j>v.][0-9A-Za-j<>^v`',.]{79}[0-9A-Za-j<^`])(?:$|,)")

// isShortKiller tells the form from a grid with a slip of the finger, or with commas
// and quotes round it.
func isShortKiller(word string) bool {
	count := func(chars string) (n int) {
		for _, char := range chars {
			n += strings.Count(word, string(char))
		}
		return n
	}
	hasGivensAndBlanks := count(".0") > 10 && count("123456789") > 10
	hasManyPointers := count("<>^") >= 10
	return shortKiller.MatchString(word) && (hasManyPointers || len(word) == classicCells && count("<>^v`',") > 0 && !hasGivensAndBlanks)
}

// readShortKiller reads a character for each cell: its cage's sum, or a pointer
// to a neighbour in the cage.
func readShortKiller(word string) (variant.Puzzle, error) {
	if field := killerField.FindStringSubmatch(word); field != nil {
		word = field[1]
	}
	if !isShortKiller(word) {
		return variant.Puzzle{}, errOtherForm
	}
	if len(word) != classicCells {
		return variant.Puzzle{}, fmt.Errorf("the killer string has %d characters, not %d", len(word), classicCells)
	}
	heads := make([]int, classicCells)
	for i := range heads {
		var err error
		if heads[i], err = followPointers(word, cells.At(i, classicSize)); err != nil {
			return variant.Puzzle{}, err
		}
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

// readJigsaw reads a symbol for each cell's region, after the givens if there are any.
func readJigsaw(word string) (variant.Puzzle, error) {
	p, layout := variant.Puzzle{}, word
	if len(word) == 2*classicCells {
		var givens sudoku.Grid
		if givens.UnmarshalText([]byte(word[:classicCells])) != nil {
			return variant.Puzzle{}, errOtherForm
		}
		p.Givens, _ = variant.FromClassic(givens) // it has only digits
		layout = word[classicCells:]
	}
	if len(layout) != classicCells || strings.ContainsAny(layout, ".-") {
		return variant.Puzzle{}, errOtherForm
	}
	regions := cells.Group([]byte(layout), classicSize)
	// A solution has nine symbols too, but no two alike side by side.
	if len(regions) != classicSize || !slices.ContainsFunc(regions, func(group []variant.Cell) bool { return len(group) > 1 && group[0].Row == group[1].Row }) {
		return variant.Puzzle{}, errOtherForm
	}
	p.Regions = cells.UnlessBoxes(regions, classicSize)
	return p, nil
}

var pencilMarks = regexp.MustCompile(`^[0-9._*x?-]{729}$`)

// readPencilMarks reads nine places for each cell, with its digits or blanks. A
// cell with one digit is a given.
func readPencilMarks(word string) (variant.Puzzle, error) {
	if !pencilMarks.MatchString(word) {
		return variant.Puzzle{}, errOtherForm
	}
	var p variant.Puzzle
	givens := make([]int, classicCells)
	for i := range givens {
		var digits []int
		for place, char := range word[i*classicSize:][:classicSize] {
			if int(char-'1') == place {
				digits = append(digits, place+1)
			} else if '1' <= char && char <= '9' {
				return variant.Puzzle{}, fmt.Errorf("the pencil marks of %v have %c in the place of %d", cells.At(i, classicSize), char, place+1)
			}
		}
		switch len(digits) {
		case 0:
			return variant.Puzzle{}, fmt.Errorf("the pencil marks leave no digit for %v", cells.At(i, classicSize))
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
