// Package puzzlink reads the Sudoku links of puzz.link, and of the other sites that run
// its program, such as pzv.jp. A link holds givens only.
package puzzlink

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

// longestPath is twice what a full grid of the greatest size can take.
const longestPath = 4000

// sizes are those at which the program's boxes make a Sudoku.
var sizes = []int{4, 6, 9, 16, 25}

// layout splits the flags, the columns, the rows and the cells.
var layout = regexp.MustCompile(`^((?:[^/\d][^/]*/)*)(\d+)/(\d+)(?:/([^/]*))?`)

// Decode reads what follows "?sudoku/".
func Decode(path string) (p variant.Puzzle, err error) {
	if len(path) > longestPath {
		return p, fmt.Errorf("the puzz.link URL is longer than the limit of %d characters", longestPath)
	}
	parts := layout.FindStringSubmatch(path)
	if parts == nil {
		return p, fmt.Errorf("the puzz.link URL has %.20q where its columns and rows belong", path)
	}
	size, _ := strconv.Atoi(parts[2])
	if parts[2] != parts[3] || !slices.Contains(sizes, size) {
		return p, fmt.Errorf("the puzz.link grid is %.5sx%.5s, and a Sudoku there is a square of side 4, 6, 9, 16 or 25", parts[2], parts[3])
	}
	for flag := range strings.SplitSeq(parts[1], "/") {
		if strings.HasPrefix(flag, "v:") {
			p.Unread = []string{fmt.Sprintf("the further rules that the link marks with %.40q, and does not hold", flag)}
		}
	}
	digits, err := readCells(parts[4], size)
	if err != nil {
		return variant.Puzzle{}, err
	}
	p.Givens, _ = variant.NewGrid(size, digits...) // readCells has checked them
	return p, nil
}

// readCells leaves the cells empty that a short body does not reach, as the program does.
func readCells(body string, size int) ([]int, error) {
	digits, cell := make([]int, size*size), 0
	for at := 0; at < len(body); at++ {
		char, figures := body[at], body[at:at+1]
		switch {
		case 'g' <= char && char <= 'z':
			cell += int(char-'g') + 1
			continue
		case char == '.': // a question mark, or the full stop of a sentence
			cell++
			continue
		case char == '-':
			figures = body[at+1 : min(at+3, len(body))]
			at += 2
		case strings.IndexByte("+=%@*$", char) >= 0: // these begin numbers from 256 on
		case (char < '0' || char > '9') && (char < 'a' || char > 'f'):
			continue
		}
		if cell >= len(digits) {
			return nil, fmt.Errorf("the puzz.link URL has more cells than its %[1]dx%[1]d grid", size)
		}
		digit, err := strconv.ParseUint(figures, 16, 8)
		if err != nil || at >= len(body) || digit < 1 || int(digit) > size {
			return nil, fmt.Errorf("%w: %v holds %q in a %[4]dx%[4]d grid", sudoku.ErrDigit, cells.At(cell, size), figures, size)
		}
		digits[cell] = int(digit)
		cell++
	}
	return digits, nil
}
