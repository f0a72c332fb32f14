package look

import (
	"math"

	"github.com/sudoku/sudoku/internal/drawing"
)

// A motif is drawn along the band of a line, so that kinds differ in grey print, and to an
// eye that confuses their colours.
type motif func(points []point, color uint32) drawing.Shape

// motifs gives one to each colour of line. A plain band is a thermometer's.
var motifs = map[uint32]motif{
	Green:  stripes,
	Purple: func(points []point, _ uint32) drawing.Shape { return core(points, drawing.Paper, 3.5) },
	Gold:   func(points []point, _ uint32) drawing.Shape { return core(points, drawing.Paper, 5).Dashed(0.5, 11.5) },
	Grey:   func(points []point, color uint32) drawing.Shape { return core(points, color, 1.2) },
	Orange: func(points []point, color uint32) drawing.Shape { return core(points, color, 2).Dashed(9, 7) },
	Blue:   func(points []point, color uint32) drawing.Shape { return core(points, color, 4.5).Dashed(0.5, 11.5) },
	Peach:  zigzag,
	Teal: func(points []point, color uint32) drawing.Shape {
		return ticks(points, 16, 8).Stroked(color, 2)
	},
	lavender: func(points []point, color uint32) drawing.Shape {
		return ticks(points, 5, lineWidth/2).Stroked(color, 1.2)
	},
}

// deepened returns a band's colour as it is for a motif: opaque, and darker.
func deepened(color uint32) uint32 {
	part := func(shift int) uint32 { return (color >> shift & 0xff) * 7 / 8 << shift }
	return part(24) | part(16) | part(8) | 0xff
}

func core(points []point, color uint32, width float64) drawing.Shape {
	return drawing.Path(points).Stroked(color, width).Rounded()
}

// along visits evenly spaced places on each segment of a line, about a pitch apart, with the
// unit step to their right. A segment longer than a knight's move gets no more of them.
func along(points []point, pitch float64, visit func(at, right point)) {
	const longest = 2.25 * drawing.CellSide
	for i, to := range points[1:] {
		step := to.Minus(points[i])
		count := math.Round(min(step.Length(), longest) / pitch)
		for n := 0.5; n < count; n++ {
			visit(points[i].Plus(step.Times(n/count)), points[i].Towards(to).Right())
		}
	}
}

func zigzag(points []point, color uint32) drawing.Shape {
	line, swing := []point{points[0]}, 3.5
	along(points, 6, func(at, right point) {
		line, swing = append(line, at.Plus(right.Times(swing))), -swing
	})
	return core(append(line, points[len(points)-1]), color, 1.4)
}

func stripes(points []point, _ uint32) drawing.Shape {
	var lines [][]point
	along(points, 12, func(at, right point) {
		slant := right.Plus(right.Right()).Times(lineWidth/2 - 1)
		lines = append(lines, []point{at.Plus(slant), at.Minus(slant)})
	})
	return drawing.Path(lines...).Stroked(drawing.Paper, 2)
}

func ticks(points []point, pitch, reach float64) drawing.Shape {
	var lines [][]point
	along(points, pitch, func(at, right point) {
		lines = append(lines, []point{at.Plus(right.Times(reach)), at.Minus(right.Times(reach))})
	})
	return drawing.Path(lines...)
}
