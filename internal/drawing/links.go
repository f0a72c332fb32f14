package drawing

import "slices"

const (
	linkColor  = 0x8a2bb5d9
	linkWidth  = 1.5
	headLength = 6
)

// A Mark is a digit in a cell.
type Mark struct{ Cell, Digit int }

// A Link is an arrow between two marks: solid if it is strong, and otherwise dashed.
type Link struct {
	From, To Mark
	Strong   bool
}

// end returns where a link meets a mark, and how far it keeps from there.
func (b *Board) end(m Mark) (centre Point, radius float64) {
	if b.Squares[m.Cell].filled() {
		return b.centre(m.Cell), digitFont / 2
	}
	return b.mark(m.Cell, m.Digit), b.keypad(m.Cell).radius()
}

func (b *Board) links(d *Picture) {
	for _, link := range b.Links {
		line := b.bow(link)
		if len(line) < 2 {
			continue // both ends are one filled cell
		}
		tip := line[len(line)-1]
		shaft := slices.DeleteFunc(line, func(p Point) bool { return p.Minus(tip).Length() < headLength-1 })
		if len(shaft) < 2 {
			continue
		}
		stroke, class := Path(sparse(shaft)).Stroked(linkColor, linkWidth), "strong-link"
		if !link.Strong {
			stroke, class = stroke.Dashed(4, 2.5), "weak-link"
		}
		d.add(class, stroke, Polygon(Arrowhead(shaft[len(shaft)-1], tip, headLength, headLength*0.9)).Filled(linkColor))
	}
}

// bow returns a link's way, in steps of about one unit. It bends, so as to miss the
// marks in line with its ends, and to have room for its head between neighbours.
func (b *Board) bow(link Link) []Point {
	from, fromRadius := b.end(link.From)
	to, toRadius := b.end(link.To)
	if from == to {
		return nil
	}
	length := to.Minus(from).Length()
	bend := max(10+length/16, 3*(fromRadius+toRadius)-1.2*length)
	middle, aside := from.Plus(to).Times(0.5), from.Towards(to).Right().Times(bend)
	if grid := float64(b.Side * CellSide); outside(middle.Plus(aside.Times(0.5)), grid) {
		aside = aside.Times(-1)
	}
	return slices.DeleteFunc(Curve([]Point{from}, middle.Plus(aside), to, int(length+bend)), func(p Point) bool {
		return p.Minus(from).Length() < fromRadius || p.Minus(to).Length() < toRadius
	})
}

func outside(p Point, side float64) bool { return min(p.X, p.Y) < 0 || max(p.X, p.Y) > side }

// sparse keeps enough of a bow's points for it to look smooth.
func sparse(line []Point) []Point {
	const steps = 12
	kept := make([]Point, steps+1)
	for i := range kept {
		kept[i] = line[i*(len(line)-1)/steps]
	}
	return slices.Compact(kept)
}
