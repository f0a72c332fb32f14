package shapes

import (
	"slices"

	"github.com/sudoku/sudoku/internal/random"
)

// A Pen draws lines on a solution that share no cell and do not cross.
type Pen struct {
	size     int
	solution []uint8
	next     []int // by cell: 1 + the next on its line, which is itself at the end; or 0
	barred   map[[2]int]bool
}

// NewPen returns a pen for a grid with no lines. Only [Pen.Draw] needs the solution.
func NewPen(size int, solution []uint8) *Pen {
	return &Pen{size, solution, make([]int, size*size), map[[2]int]bool{}}
}

// Bar keeps lines from going straight between two cells.
func (p *Pen) Bar(a, b int) { p.barred[[2]int{a, b}], p.barred[[2]int{b, a}] = true, true }

// Avoid adds a line.
func (p *Pen) Avoid(line []int) {
	for i, cell := range line {
		p.next[cell] = 1 + line[min(i+1, len(line)-1)]
	}
}

// Covers reports whether a cell is on a line.
func (p *Pen) Covers(cell int) bool { return p.next[cell] != 0 }

// Joins reports whether a line goes from one cell straight to another.
func (p *Pen) Joins(a, b int) bool { return p.next[a] == 1+b || p.next[b] == 1+a }

// A Law says which digits make a line of some kind.
type Law struct {
	mayFollow  func(line []uint8, digit uint8) bool
	isFinished func(line []uint8) bool
}

// Thermo is the law of thermometers. They rise by small steps, which makes them long.
func Thermo(size int) Law {
	return Law{
		mayFollow: func(line []uint8, digit uint8) bool {
			rise := int(digit) - int(line[len(line)-1])
			return 0 < rise && rise <= (size+2)/3 && len(line) < 7
		},
		isFinished: func(line []uint8) bool { return len(line) >= 3+size/9 },
	}
}

// Arrow is the law of arrows, which have one cell in the bulb and two to four after it.
func Arrow(int) Law {
	due := func(line []uint8) int {
		rest := int(line[0])
		for _, digit := range line[1:] {
			rest -= int(digit)
		}
		return rest
	}
	return Law{
		mayFollow:  func(line []uint8, digit uint8) bool { return int(digit) <= due(line) && len(line) < 5 },
		isFinished: func(line []uint8) bool { return len(line) >= 3 && due(line) == 0 },
	}
}

// walks is how often a line is tried from each cell.
const walks = 4

// Draw adds lines until they cover so many cells, or until it has tried to start one in
// every cell. It returns them in the order of their first cells.
func (p *Pen) Draw(source *random.Source, law Law, cells int) (lines [][]int) {
	starts := make([]int, len(p.next))
	for i := range starts {
		starts[i] = i
	}
	random.Shuffle(source, starts)
	for _, start := range starts {
		var longest []int
		for i := 0; i < walks && !p.Covers(start) && cells > 0; i++ {
			if line := p.walk(source, law, start); len(line) > len(longest) {
				longest = line
			}
		}
		if longest != nil {
			p.Avoid(longest)
			lines, cells = append(lines, longest), cells-len(longest)
		}
	}
	slices.SortFunc(lines, slices.Compare)
	return lines
}

// steps lists each step to a side thrice, since such lines are easier to follow.
var steps = [...]step{
	{-1, -1}, {-1, 0}, {-1, 0}, {-1, 0}, {-1, 1}, {0, -1}, {0, -1}, {0, -1},
	{0, 1}, {0, 1}, {0, 1}, {1, -1}, {1, 0}, {1, 0}, {1, 0}, {1, 1},
}

// walk goes on while it can, turning by a right angle at most, and returns the line if
// that is then finished. It leaves no trace.
func (p *Pen) walk(source *random.Source, law Law, start int) []int {
	line, digits := append(make([]int, 0, 8), start), append(make([]uint8, 0, 8), p.solution[start])
	var room [len(steps)]step
	for cell, last := start, (step{}); ; {
		p.Avoid(line)
		open := room[:0]
		for _, s := range steps {
			next, on := s.from(cell, p.size)
			if on && !p.Covers(next) && s.rows*last.rows+s.cols*last.cols >= 0 &&
				!p.isBlocked(cell, next, s) && law.mayFollow(digits, p.solution[next]) {
				open = append(open, s)
			}
		}
		if len(open) == 0 {
			break
		}
		last = open[source.Below(len(open))]
		cell, _ = last.from(cell, p.size)
		line, digits = append(line, cell), append(digits, p.solution[cell])
	}
	for _, cell := range line {
		p.next[cell] = 0
	}
	if !law.isFinished(digits) {
		return nil
	}
	return line
}

// isBlocked reports whether a step is barred, or would cross a line.
func (p *Pen) isBlocked(cell, next int, s step) bool {
	return p.barred[[2]int{cell, next}] || s.rows != 0 && s.cols != 0 && p.Joins(cell+s.rows*p.size, cell+s.cols)
}
