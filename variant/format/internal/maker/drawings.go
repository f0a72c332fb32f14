package maker

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/fpuzzles"
)

// This file puts drawings and fog into f-puzzles' terms. Setters draw rules of their own,
// so every drawing is unread.

// A drawing is an entry of one of f-puzzles' keys for them.
type drawing struct {
	Lines   [][]string `json:"lines,omitempty"`
	Cells   []string   `json:"cells,omitempty"`
	Value   string     `json:"value,omitempty"`
	Fill    string     `json:"baseC,omitempty"`
	Outline string     `json:"outlineC,omitempty"`
	Font    string     `json:"fontC,omitempty"`
	Width   float64    `json:"width,omitempty"`
	Height  float64    `json:"height,omitempty"`
	Size    float64    `json:"size,omitempty"`
	Angle   float64    `json:"angle,omitempty"`
}

const black = "#000000"

// countDrawing also counts the bytes of its texts. Many symbols can share one, so the
// drawings can be far larger than the file.
func (d *decoder) countDrawing(bytes int) {
	d.drawings, d.drawnBytes = d.drawings+1, d.drawnBytes+bytes
	switch {
	case d.drawings > maxDrawings:
		d.overLimit("drawings", maxDrawings)
	case d.drawnBytes > variant.MaxExtra:
		d.overLimit("bytes in its drawings", variant.MaxExtra)
	}
}

func (d *decoder) draw(key string, picture drawing) {
	d.countDrawing(len(picture.Value) + len(picture.Fill) + len(picture.Outline) + len(picture.Font))
	d.leaveOut(d.current.name)
	fpuzzles.Add(&d.extra, key, picture)
}

// decimal is 0 for what is no number.
func decimal(v value) float64 {
	const far = 1e6
	x, _ := strconv.ParseFloat(v.Text, 64)
	return max(-far, min(x, far))
}

// point names a place by its distance from the top left corner, in cells. SudokuPad takes
// fractions, such as "R1.5C2".
func point(x, y value) string {
	number := func(v value) string { return strconv.FormatFloat(math.Round(1000*(decimal(v)+0.5))/1000, 'f', -1, 64) }
	return "R" + number(y) + "C" + number(x)
}

func names(cells []variant.Cell) []string {
	list := make([]string, len(cells))
	for i, c := range cells {
		list[i] = fpuzzles.Name(c)
	}
	return list
}

// colourIn reads a style's colour. The longest is "#rrggbbaa".
func colourIn(style value) string {
	if colour := style.Get("color").String(); len(colour) <= len("#rrggbbaa") {
		return colour
	}
	return ""
}

func cageColours(style value) (outline, font string) {
	return cmp.Or(colourIn(style.Get("cage")), black), cmp.Or(colourIn(style.Get("text")), black)
}

func (d *decoder) drawLines(f fields) {
	picture := drawing{Outline: cmp.Or(d.colour, black), Width: d.thickness}
	for _, l := range d.list(f["lines"]) {
		var points []string
		for _, p := range d.list(l) {
			points = append(points, point(p.Get("x"), p.Get("y")))
		}
		picture.Lines = [][]string{points}
		d.draw("line", picture)
	}
}

func (d *decoder) drawCages(f fields) {
	outline, font := cageColours(f["style"])
	for _, v := range d.list(f["cages"]) {
		label := fpuzzles.Label(v.Get("value").String())
		d.draw("cage", drawing{Cells: names(d.cells(v.Get("cells"))), Value: label, Outline: outline, Font: font})
	}
}

// drawSymbols reads each as x, y and the index of its look.
func (d *decoder) drawSymbols(f fields) {
	type look struct {
		key string
		drawing
	}
	var looks []look
	for _, v := range d.list(f["params"]) {
		key, picture := lookOf(v)
		looks = append(looks, look{key, picture})
	}
	for _, v := range d.list(f["symbols"]) {
		var parts [3]value
		for i, part := range d.list(v) {
			parts[min(i, len(parts)-1)] = part
		}
		index := d.numberOr(parts[2], 0)
		if index < 0 || index >= len(looks) || looks[index].key == "" {
			d.leaveOut(d.current.name)
			d.extra.Lose()
			continue
		}
		picture := looks[index].drawing
		picture.Cells = []string{point(parts[0], parts[1])}
		d.draw(looks[index].key, picture)
	}
}

// lookOf returns no key for a shape that f-puzzles lacks, such as an arrow.
func lookOf(v value) (key string, picture drawing) {
	fill, stroke, angle := v.Get("fill").String(), v.Get("stroke").String(), decimal(v.Get("angle"))
	switch v.Get("type").String() {
	case "text":
		return "text", drawing{Value: v.Get("text").String(), Font: fill, Size: decimal(v.Get("size")), Angle: angle}
	case "ellipse":
		return "circle", drawing{Fill: fill, Outline: stroke, Width: 2 * decimal(v.Get("rx")), Height: 2 * decimal(v.Get("ry")), Angle: angle}
	case "rectangle":
		return "rectangle", drawing{Fill: fill, Outline: stroke, Width: decimal(v.Get("width")), Height: decimal(v.Get("height")), Angle: angle}
	}
	return "", drawing{}
}

// readFog has the cells that are clear from the start.
func (d *decoder) readFog(f fields) {
	fpuzzles.Add(&d.extra, "foglight", names(d.cells(f["cells"]))...)
}

// readTriggers pairs the cells that a player solves with those that then clear, by their labels.
func (d *decoder) readTriggers(f fields) {
	type part struct {
		Type  string `json:"type"`
		Cell  string `json:"cell,omitempty"`
		Cells string `json:"cells,omitempty"`
	}
	cleared := map[string][]string{}
	for _, v := range d.list(f["effects"]) {
		label := v.Get("label").String()
		cleared[label] = append(cleared[label], names(d.cells(v.Get("cells")))...)
	}
	for _, v := range d.list(f["triggers"]) {
		effect := strings.Join(cleared[v.Get("label").String()], "")
		d.countDrawing(len(effect))
		fpuzzles.Add(&d.extra, "triggereffect", map[string]part{
			"trigger": {Type: "cellvalue", Cell: strings.Join(names(d.cells(v.Get("cells"))), "")},
			"effect":  {Type: "foglight", Cells: effect},
		})
	}
}
