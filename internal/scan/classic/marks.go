package classic

import (
	"bytes"
	"context"
	"fmt"
	"math/bits"
	"regexp"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/scan"
)

// A markSet has bit d set for each digit d that a cell may still take.
type markSet uint16

const allMarks markSet = 0b11_1111_1110

// readMarks reads distinct digits from 1 to 9.
func readMarks(token []byte) (marks markSet, ok bool) {
	for _, char := range token {
		if !isClue(char) || marks&(1<<(char-'0')) != 0 {
			return 0, false
		}
		marks |= 1 << (char - '0')
	}
	return marks, true
}

// stepMarks matches pencil marks with the signs by which forums point out a step,
// as in "*17", "b126" and "6-789". A letter before one digit is a label.
var stepMarks = regexp.MustCompile(`^[a-zA-Z]?[*#^@-]?([1-9]+)-?([1-9]+)[a-zA-Z*#^@]?$|^[*#^@]([1-9])$`)

func readStepMarks(token []byte) (marks markSet, ok bool) {
	match := stepMarks.FindSubmatch(token)
	if match == nil {
		return 0, false
	}
	return readMarks(bytes.Join(match[1:], nil))
}

// readSlots reads nine characters, such as "..34.6...", in which each digit either
// stands in its own place or is blanked out.
func readSlots(token []byte) (marks markSet, ok bool) {
	if len(token) != 9 {
		return 0, false
	}
	for i, char := range token {
		switch digit := byte(i + 1); {
		case char == '0'+digit:
			marks |= 1 << digit
		case blankOf(char) == 0:
			return 0, false
		}
	}
	return marks, true
}

// readMarkLine reads 729 characters, nine slots to a cell.
func readMarkLine(token []byte) (marks [81]markSet, ok bool) {
	ok = len(token) == 9*len(marks)
	for i := 0; i < len(marks) && ok; i++ {
		marks[i], ok = readSlots(token[9*i:][:9])
	}
	return marks, ok
}

// readMarkRow reads nine fields of nine slots, each with a mark. As nine rows on
// a line, they would have each digit in only one column.
func readMarkRow(l *scan.Line, fields []scan.Span) (cells [9]cell, ok bool) {
	if len(fields) != len(cells) {
		return cells, false
	}
	for i, field := range fields {
		switch marks, _ := readSlots(l.At(field)); bits.OnesCount16(uint16(marks)) {
		case 0:
			return cells, false
		case 1:
			cells[i] = cell{kind: given, digit: uint8(bits.TrailingZeros16(uint16(marks)))}
		default:
			cells[i] = cell{kind: marked, marks: marks}
		}
	}
	return cells, true
}

// takeMarks makes the cells with one mark the givens.
func takeMarks(f *scan.Find, marks *[81]markSet, at scan.Position) {
	for c, set := range marks {
		if bits.OnesCount16(uint16(set)) == 1 {
			f.Cells[c] = uint8(bits.TrailingZeros16(uint16(set)))
		}
	}
	f.Marked = true
	dropMarks(f, marks, at)
}

// dropMarks gives f the signature of pencil marks if leaving them out changes the puzzle: if
// they rule out more than the givens do, and the puzzle needs that, as a Sukaku does.
func dropMarks(f *scan.Find, marks *[81]markSet, at scan.Position) {
	if c := slices.Index(marks[:], 0); c >= 0 {
		f.Err = at.Errorf("pencil marks leave no digit for %v", sudoku.Cell(c))
		return
	}
	grid := sudoku.Grid(f.Cells)
	for c, candidates := range grid.Candidates() {
		for digit := range candidates.All() {
			if marks[c]&(1<<digit) != 0 {
				continue
			}
			if n, err := sudoku.Count(context.Background(), grid, 2); err != nil || n > 1 {
				f.Signature, f.Text, f.Marked = scan.PencilMarks, markLine(marks), false
				name := fmt.Sprintf("pencil-mark puzzle whose eliminations, as in %v, cannot be written as givens", sudoku.Cell(c))
				f.Forms = []scan.Form{{Signature: scan.PencilMarks, Name: name, Parts: []string{f.Text}}}
			}
			return
		}
	}
}

// markLine writes what readMarkLine reads.
func markLine(marks *[81]markSet) string {
	line := bytes.Repeat([]byte("."), 9*len(marks))
	for i := range line {
		if digit := i%9 + 1; marks[i/9]&(1<<digit) != 0 {
			line[i] = '0' + byte(digit)
		}
	}
	return string(line)
}
