package book

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/search"
)

// A Length is a number of millimetres.
type Length float64

// The units of length, as in 6*book.Inch.
const (
	Millimeter Length = 1
	Inch       Length = 25.4

	point = Inch / 72
)

// A Paper is the size of a trimmed page. Each side is from 50 mm to 5 m.
type Paper struct {
	_      struct{}
	Width  Length `json:"width"`
	Height Length `json:"height"`
}

// A4 returns the size of ISO A4.
func A4() Paper { return Paper{Width: 210, Height: 297} }

// A5 returns the size of ISO A5.
func A5() Paper { return Paper{Width: 148, Height: 210} }

// Letter returns the size of US Letter.
func Letter() Paper { return Paper{Width: 8.5 * Inch, Height: 11 * Inch} }

// Margins are the blank edges of a page. Each that is 0 is 15 mm, or a tenth of the
// paper's shorter side if that is less.
type Margins struct {
	_      struct{}
	Top    Length `json:"top,omitempty"`
	Bottom Length `json:"bottom,omitempty"`
	Sides  Length `json:"sides,omitempty"`
}

func (m Margins) on(paper Paper) Margins {
	usual := min(15, paper.Width/10, paper.Height/10)
	return Margins{Top: cmp.Or(m.Top, usual), Bottom: cmp.Or(m.Bottom, usual), Sides: cmp.Or(m.Sides, usual)}
}

// ParseLength reads a number and its unit, which is mm, cm, in or pt: "0.375in".
// Only "0" needs none. Anything else is a [*sudoku.OptionError].
func ParseLength(text string) (Length, error) {
	if text == "0" {
		return 0, nil
	}
	number, unit := cutUnit(text)
	length, ok := lengthOf(number, unit)
	if !ok {
		return 0, search.Refuse("Length", "is %.40q; want a number with mm, cm, in or pt, such as 0.5in", text)
	}
	return length, nil
}

// ParsePaper reads "a4", "a5", "letter", or a width and a height with their unit,
// such as "6x9in" or "129x198mm". Anything else, and a size that no [Paper] may
// have, is a [*sudoku.OptionError].
func ParsePaper(text string) (Paper, error) {
	if paper, ok := map[string]Paper{"a4": A4(), "a5": A5(), "letter": Letter()}[strings.ToLower(text)]; ok {
		return paper, nil
	}
	numbers, unit := cutUnit(text)
	across, down, _ := strings.Cut(numbers, "x")
	width, hasWidth := lengthOf(across, unit)
	height, hasHeight := lengthOf(down, unit)
	if !hasWidth || !hasHeight {
		return Paper{}, search.Refuse("Paper", "is %.40q; want a4, a5, letter, or a size such as 6x9in or 129x198mm", text)
	}
	paper := Paper{Width: width, Height: height}
	if err := paper.validate(); err != nil {
		return Paper{}, err
	}
	return paper, nil
}

// cutUnit returns a unit of 0 if text ends in none.
func cutUnit(text string) (rest string, unit Length) {
	text = strings.ToLower(text)
	cut := max(0, len(text)-2)
	return text[:cut], map[string]Length{"mm": Millimeter, "cm": 10 * Millimeter, "in": Inch, "pt": point}[text[cut:]]
}

func lengthOf(number string, unit Length) (Length, bool) {
	count, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	length := Length(count) * unit
	return length, err == nil && unit != 0 && length >= 0 && length <= math.MaxFloat64
}

const shortestSide, longestSide = 50, 5000 // PDF readers stop at 200 inches

func (p Paper) validate() error {
	if min(p.Width, p.Height) >= shortestSide && max(p.Width, p.Height) <= longestSide { // false for NaN
		return nil
	}
	return search.Refuse("Paper", "is %.4g by %.4g mm, and each side must be from %d to %d mm", p.Width, p.Height, shortestSide, longestSide)
}
