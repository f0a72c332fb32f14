package fpuzzles

import "github.com/sudoku/sudoku/variant"

// drawingKeys hold pictures, which setters also use for rules of their own.
var drawingKeys = []string{"line", "rectangle", "circle", "text", "cage"}

// A drawing is an entry of one of the drawingKeys.
type drawing struct {
	key string
	entry
	Fill    string  `json:"baseC,omitempty"`
	Outline string  `json:"outlineC,omitempty"`
	Font    string  `json:"fontC,omitempty"`
	Width   float64 `json:"width,omitempty"`
	Height  float64 `json:"height,omitempty"`
	Size    float64 `json:"size,omitempty"`
	Angle   int     `json:"angle,omitempty"`

	// From names the add-on's rule that this draws. The add-on drops such drawings
	// when it loads a puzzle, and draws the rule itself.
	From string `json:"fromConstraint,omitempty"`
}

const black = "#000000"

// A drawer draws a rule, given its entry. The first drawing is the one that must be there.
type drawer func(r variant.Rule, e entry, size int) []drawing

func stroke(from, colour string, width float64) drawer {
	return func(_ variant.Rule, e entry, _ int) []drawing {
		return []drawing{{key: "line", entry: entry{Lines: e.Lines}, Outline: colour, Width: width, From: from}}
	}
}

// capped draws a line with a shape on its first cell, or on both its ends.
func capped(colour string, width float64, bothEnds bool, shape drawing) drawer {
	shape.Height, shape.Font = shape.Width, black
	return func(r variant.Rule, e entry, size int) []drawing {
		cells, first, last := e.Lines[0], shape, shape
		first.Cells, last.Cells = cells[:1], cells[len(cells)-1:]
		drawings := append(stroke(shape.From, colour, width)(r, e, size), first)
		if bothEnds {
			drawings = append(drawings, last)
		}
		return drawings
	}
}

var (
	slowThermo = capped("#6495ED", 0.3, false,
		drawing{key: "circle", From: "Slow Thermometer", Fill: "#6495ED", Outline: "#6495ED", Width: 0.8})
	doubleArrow = capped("#C54B8B", 0.15, true,
		drawing{key: "circle", From: "Double Arrow", Fill: "#EAEAEA", Outline: "#C54B8B", Width: 0.85})
	lockout = capped("#AABEEF", 0.15, true,
		drawing{key: "rectangle", From: "Lockout", Fill: "#E7E6FF", Outline: "#0000FF", Width: 0.55, Angle: 45})
)

func label(from string, text clue, size float64, cells ...place) drawing {
	return drawing{key: "text", entry: entry{Cells: cells, Value: text}, Font: black, Size: size, From: from}
}

// whispers puts an unusual difference between the line's first two cells.
func whispers(r variant.Rule, e entry, size int) []drawing {
	const from = "Whispers"
	drawings := stroke(from, "#67F067", 0.3)(r, e, size)
	if n := r.Values[0]; n != 0 && n != (size+1)/2 {
		drawings = append(drawings, label(from, e.Value, 0.35, e.Lines[0][:2]...))
	}
	return drawings
}

func greaterSign(r variant.Rule, _ entry, _ int) []drawing {
	cells := convert[place](r.Cells)
	return []drawing{label("Greater Than", signTowards(cells[0], cells[1]), 0.6, cells...)}
}

// signTowards is "" unless the cells are side by side.
func signTowards(greater, less place) clue {
	return map[[2]int]clue{{0, 1}: ">", {0, -1}: "<", {1, 0}: "∨", {-1, 0}: "∧"}[[2]int{less.Row - greater.Row, less.Col - greater.Col}]
}

func outline(from, colour string) drawer {
	return func(_ variant.Rule, e entry, _ int) []drawing {
		return []drawing{{key: "cage", entry: e, Outline: colour, Font: black, From: from}}
	}
}

func framedClue(from string, frame clue) drawer {
	return func(_ variant.Rule, e entry, _ int) []drawing {
		return []drawing{label(from, frame, 1.2, *e.Cell), label(from, e.Value, 0.7, *e.Cell)}
	}
}
