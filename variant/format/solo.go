package format

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

var soloCell = regexp.MustCompile(`\d+|[a-z]`)

// readSolo reads a game id of Simon Tatham's Solo: PARAMS:CLUES[,REGIONS][,CAGES,SUMS]. The
// parts are the two sides of a box, the flags, and the lists.
func readSolo(parts []string) (variant.Puzzle, error) {
	has := func(flag string) bool { return strings.Contains(parts[2], flag) }
	height, _ := strconv.Atoi(parts[0])
	size := height * height
	if width, err := strconv.Atoi(parts[1]); err == nil {
		size = height * width
	} else if has("j") {
		size = height
	}
	if size < variant.MinSize || size > variant.MaxSize {
		return variant.Puzzle{}, fmt.Errorf("the Solo id is of size %d; sizes are from %d to %d", size, variant.MinSize, variant.MaxSize)
	}

	lists := soloLists{rest: strings.Split(parts[3], ","), size: size}
	clues, p := lists.numbers("clues"), variant.Puzzle{}
	if has("j") {
		p.Regions = cells.UnlessBoxes(lists.areas("regions"), size)
	} else {
		p.Regions = regionsOf(scan.Boxes(size, size/height))
	}
	if has("x") {
		p.Rules = diagonals()
	}
	if has("k") {
		p.Rules = append(p.Rules, lists.cages()...)
	}
	if lists.err == nil && len(lists.rest) > 0 {
		lists.err = errors.New("has more lists than its parameters call for")
	}
	if lists.err != nil {
		return variant.Puzzle{}, fmt.Errorf("the Solo id %w", lists.err)
	}
	var err error
	p.Givens, err = variant.NewGrid(size, clues...)
	return p, err
}

// soloLists reads an id's lists in turn. After an error its results are nil.
type soloLists struct {
	rest []string
	size int
	err  error
}

func (l *soloLists) next(name string) (list string, ok bool) {
	if l.err == nil && len(l.rest) == 0 {
		l.err = fmt.Errorf("ends before its %s", name)
	}
	if l.err != nil {
		return "", false
	}
	list, l.rest = l.rest[0], l.rest[1:]
	return list, true
}

// numbers reads a number for each cell. A letter is a run of empty cells.
func (l *soloLists) numbers(name string) []int {
	list, ok := l.next(name)
	if !ok {
		return nil
	}
	var numbers []int
	count := l.size * l.size
	for _, item := range soloCell.FindAllString(list, count+1) {
		if item[0] >= 'a' {
			numbers = append(numbers, make([]int, item[0]-'a'+1)...)
		} else if number, err := strconv.Atoi(item); err == nil && number > 0 {
			numbers = append(numbers, number)
		} else {
			l.err = fmt.Errorf("has the number %.20s among its %s", item, name)
			return nil
		}
	}
	if len(numbers) != count {
		l.err = fmt.Errorf("has %s for %d cells, not %d", name, len(numbers), count)
		return nil
	}
	return numbers
}

// areas reads a list of walls, and returns the areas that they enclose.
func (l *soloLists) areas(name string) [][]variant.Cell {
	list, ok := l.next(name)
	if !ok {
		return nil
	}
	across := l.size * (l.size - 1) // borders between left and right; as many lie between up and down
	open := openBorders(list, 2*across)
	if open == nil {
		l.err = fmt.Errorf("has %s whose walls do not fit the grid's %d inner borders", name, 2*across)
		return nil
	}
	labels := make([]int, l.size*l.size)
	for i := range labels {
		labels[i] = i
	}
	for border, isOpen := range open {
		if !isOpen {
			continue
		}
		line, place := border%across/(l.size-1), border%(l.size-1)
		a, b := line*l.size+place, line*l.size+place+1
		if border >= across {
			a, b = place*l.size+line, (place+1)*l.size+line
		}
		kept, dropped := labels[a], labels[b]
		for i, label := range labels {
			if label == dropped {
				labels[i] = kept
			}
		}
	}
	return cells.Group(labels, l.size)
}

// openBorders reads runs of open borders, each ended by a wall, or is nil if they
// do not add up. A 'z' has no wall after it. Solo reads it as 26 and has written
// it for 25, so the total must tell.
func openBorders(list string, borders int) []bool {
	if len(list) > borders+1 || strings.ContainsAny(list, "0123456789") {
		return nil
	}
	for _, z := range []int{26, 25} {
		var open []bool
		for _, char := range list {
			switch char {
			case '_':
				open = append(open, false)
			case 'z':
				open = append(open, slices.Repeat([]bool{true}, z)...)
			default:
				open = append(append(open, slices.Repeat([]bool{true}, int(char-'a'+1))...), false)
			}
		}
		if len(open) == borders+1 && !open[borders] { // an imaginary wall ends the list
			return open[:borders]
		}
	}
	return nil
}

func (l *soloLists) cages() []variant.Rule {
	areas, sums := l.areas("cages"), l.numbers("sums")
	if l.err != nil {
		return nil
	}
	var cages []variant.Rule
	for _, area := range areas {
		sum := 0
		for _, c := range area {
			if sum != 0 && sums[cells.Index(c, l.size)] != 0 {
				l.err = fmt.Errorf("has a second sum at %v, in the cage of %v", c, area[0])
				return nil
			}
			sum += sums[cells.Index(c, l.size)]
		}
		cages = append(cages, variant.Cage(sum, area...))
	}
	return cages
}
