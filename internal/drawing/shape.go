package drawing

import "math"

// A Point is a place in a drawing, or the step between two places. Y grows
// downwards.
type Point struct{ X, Y float64 }

// Plus returns p moved by q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the step from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by a factor.
func (p Point) Times(factor float64) Point { return Point{p.X * factor, p.Y * factor} }

// Length returns the length of a step.
func (p Point) Length() float64 { return math.Hypot(p.X, p.Y) }

// Towards returns the step of length 1 that leads from p to q, which must differ.
func (p Point) Towards(q Point) Point { return q.Minus(p).Times(1 / q.Minus(p).Length()) }

// Right returns a step turned a quarter clockwise.
func (p Point) Right() Point { return Point{-p.Y, p.X} }

// Curve continues a line with a quadratic Bézier curve, in so many straight steps.
func Curve(line []Point, control, to Point, steps int) []Point {
	from := line[len(line)-1]
	for step := 1; step <= steps; step++ {
		t := float64(step) / float64(steps)
		line = append(line, from.Times((1-t)*(1-t)).Plus(control.Times(2*t*(1-t))).Plus(to.Times(t*t)))
	}
	return line
}

// Arrowhead returns one barb, the tip and the other barb of an arrow that comes from
// another point.
func Arrowhead(from, tip Point, length, width float64) []Point {
	back := tip.Towards(from)
	base, aside := tip.Plus(back.Times(length)), back.Right().Times(width/2)
	return []Point{base.Plus(aside), tip, base.Minus(aside)}
}

// rounded keeps pictures short, and hides the last bits, in which CPUs differ.
func (p Point) rounded() [2]float64 {
	return [2]float64{math.Round(p.X*100) / 100, math.Round(p.Y*100) / 100}
}

// Colours are written 0xRRGGBBAA.
const (
	Paper = 0xffffffff
	Ink   = 0x1a1a1aff
)

// A Shape is a render.Shape, which has the meaning of its fields. This package
// lies below render, and so cannot name that type.
type Shape struct {
	Kind, Class, Text             string
	Lines                         [][][2]float64
	At, Dash                      [2]float64
	Radius, FontSize, StrokeWidth float64
	Fill, Stroke                  uint32
	Closed, Bold, Round           bool
}

// Path returns open lines, as yet unpainted.
func Path(lines ...[]Point) Shape {
	path := Shape{Kind: "path", Lines: make([][][2]float64, len(lines))}
	for i, line := range lines {
		path.Lines[i] = make([][2]float64, len(line))
		for j, point := range line {
			path.Lines[i][j] = point.rounded()
		}
	}
	return path
}

// Polygon returns closed lines, as yet unpainted.
func Polygon(lines ...[]Point) Shape {
	polygon := Path(lines...)
	polygon.Closed = true
	return polygon
}

// Rectangle returns an unpainted rectangle around a centre.
func Rectangle(centre Point, width, height float64) Shape {
	left, top := centre.X-width/2, centre.Y-height/2
	return Polygon([]Point{{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}})
}

// Circle returns an unpainted circle.
func Circle(centre Point, radius float64) Shape {
	return Shape{Kind: "circle", At: centre.rounded(), Radius: radius}
}

// The measures of digits in sans-serif fonts, in ems.
const (
	CapHeight   = 0.72
	FigureWidth = 0.56
)

// Label returns digits or capitals in ink, centred on a point.
func Label(centre Point, text string, fontSize float64) Shape {
	centre.Y += math.Round(fontSize * CapHeight / 2)
	return Shape{Kind: "text", At: centre.rounded(), Text: text, FontSize: fontSize, Fill: Ink}
}

// Filled returns s filled with a colour.
func (s Shape) Filled(color uint32) Shape {
	s.Fill = color
	return s
}

// Stroked returns s with a line of that colour and width along it.
func (s Shape) Stroked(color uint32, width float64) Shape {
	s.Stroke, s.StrokeWidth = color, width
	return s
}

// Rounded returns s with round ends and corners.
func (s Shape) Rounded() Shape {
	s.Round = true
	return s
}

// Dashed returns s with its stroke broken.
func (s Shape) Dashed(dash, gap float64) Shape {
	s.Dash = [2]float64{dash, gap}
	return s
}
