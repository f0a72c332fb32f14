package drawing

const (
	ruleColor  = 0x999999ff
	lightWidth = 1
	heavyWidth = 3
)

// rules returns the light lines between all cells, and the heavy ones around regions.
func (b *Board) rules() []Shape {
	var light, heavy [][]Point
	side := float64(b.Side * CellSide)
	for line := range b.Side + 1 {
		at := float64(line * CellSide)
		light = append(light, []Point{{at, 0}, {at, side}}, []Point{{0, at}, {side, at}})
		for _, run := range b.borders(line, 1, b.Side) {
			heavy = append(heavy, []Point{{at, run.from}, {at, run.to}})
		}
		for _, run := range b.borders(line, b.Side, 1) {
			heavy = append(heavy, []Point{{run.from, at}, {run.to, at}})
		}
	}
	return []Shape{Path(light...).Stroked(ruleColor, lightWidth), Path(heavy...).Stroked(Ink, heavyWidth)}
}

type stretch struct{ from, to float64 }

// borders returns the heavy stretches of one line of the grid, each long enough to
// fill its corners. A cell's number grows by across over the line, and by along
// beside it.
func (b *Board) borders(line, across, along int) (runs []stretch) {
	open := false
	for i := range b.Side {
		cell := line*across + i*along
		heavy := line == 0 || line == b.Side || b.Squares[cell].Region != b.Squares[cell-across].Region
		if heavy && !open {
			runs = append(runs, stretch{from: float64(i*CellSide) - heavyWidth/2.0})
		}
		open = heavy
		if open {
			runs[len(runs)-1].to = float64((i+1)*CellSide) + heavyWidth/2.0
		}
	}
	return runs
}
