package drawing

import (
	"image/color"
	"slices"
)

// A Step is a deduction on a grid of any size, with the fields of a logic.Step.
// It may have come from anywhere: what is off the grid is left out.
type Step struct {
	Units, Blockers           []int   // cells
	Groups                    [][]int // of cells
	Because, Eliminate, Place []Mark
	Proof                     []Inference
}

// An Inference is one link of a proof, as in package logic.
type Inference struct {
	Mark  Mark
	Holds bool
	From  []int
}

func tint(rgb uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

const (
	unitTint      = 0xfff6d5
	blockerTint   = 0xffd28f
	patternTint   = 0x9ecbff
	deniedTint    = 0xddd0ee
	eliminateTint = 0xff9e9e
	placeTint     = 0x86df93
)

var groupTints = [...]uint32{0xcdf0ea, 0xfbdcf0, 0xdedede}

// Show returns the highlights and links that explain the step on a grid with so many
// cells a side. Each highlight has at most one digit.
func (s *Step) Show(side int, filled func(cell int) bool) (highlights []Highlight, links []Link) {
	offGrid := func(cell int) bool { return cell < 0 || cell >= side*side }
	exists := func(m Mark) bool { return !offGrid(m.Cell) && 1 <= m.Digit && m.Digit <= side }
	shade := func(cells []int, rgb uint32) {
		cells = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(cells))), offGrid)
		if len(cells) > 0 {
			highlights = append(highlights, Highlight{Cells: cells, Color: tint(rgb)})
		}
	}
	circle := func(marks []Mark, rgb uint32) {
		byDigit := make([][]int, side+1) // 0 is for filled cells, which have no marks to circle
		for _, m := range marks {
			switch {
			case !exists(m):
			case filled(m.Cell):
				byDigit[0] = append(byDigit[0], m.Cell)
			case !slices.Contains(byDigit[m.Digit], m.Cell):
				byDigit[m.Digit] = append(byDigit[m.Digit], m.Cell)
			}
		}
		shade(byDigit[0], rgb)
		for digit := 1; digit <= side; digit++ {
			if cells := byDigit[digit]; len(cells) > 0 {
				highlights = append(highlights, Highlight{Cells: cells, Digits: 1 << digit, Color: tint(rgb)})
			}
		}
	}

	var granted, denied []Mark
	drawn := map[[2]Mark]bool{} // branches share links
	for i, inference := range s.Proof {
		if inference.Holds {
			granted = append(granted, inference.Mark)
		} else {
			denied = append(denied, inference.Mark)
		}
		for _, earlier := range inference.From {
			if earlier < 0 || earlier >= i {
				continue
			}
			from, to := s.Proof[earlier].Mark, inference.Mark
			if exists(from) && exists(to) && from != to && !drawn[[2]Mark{from, to}] {
				links = append(links, Link{from, to, inference.Holds})
				drawn[[2]Mark{from, to}] = true
			}
		}
	}

	shade(s.Units, unitTint)
	if len(s.Blockers) <= side { // more, as for a wing or a chain, would bury the pattern
		shade(s.Blockers, blockerTint)
	}
	for i, cells := range s.Groups {
		shade(cells, groupTints[i%len(groupTints)])
	}
	circle(s.Because, patternTint)
	circle(denied, deniedTint)
	circle(granted, patternTint)
	circle(s.Eliminate, eliminateTint)
	circle(s.Place, placeTint)
	return highlights, links
}
