package scan

import "github.com/sudoku/sudoku/internal/scan/keys"

// A Find is a puzzle that a reader has come upon, or something that was meant to be one.
type Find struct {
	Cells []byte // the digits in reading order, with 0 for an empty cell
	Err   *Error

	Line, Column int // where it begins; only a JSON object with a Signature has a Column

	// Text is the puzzle as it was written, if it has a Signature, or is a run of cells
	// that is no puzzle. That of a JSON object has Members, and that of a line Forms.
	Text    string
	Members []Member
	Forms   []Form

	// Layout has a label for each cell's region, if the input has a map or a shape of boxes.
	Layout []byte

	// Unread names what stands beside the grid, and may be a rule.
	Unread []string

	Signature Signature
	Format    Format
	Role      keys.Role
	Marked    bool // it came as pencil marks
	Vague     bool // Err is about something that may as well be an id or a hash
	Tall      bool // it is written in several lines

	more  int    // plain lines that follow it, whose cells follow its own in memory
	isMap bool   // it is only a Layout so far
	loose bool   // it is in no closed record, so that a map or a label may still follow
	scope *scope // what stands beside it
}

// Start returns where f begins.
func (f *Find) Start() Position { return Position{f.Line, f.Column} }

// A Member is a key of a JSON object, and its value as it was written.
type Member struct{ Key, Value string }

// A Format is a way to write grids. The values are those of package parse.
type Format uint8

// The formats.
const (
	Other Format = iota
	OneLine
	Block
	HDU
	Box
	CSV
	JSON
)

// Failure returns the Find that is only an error.
func Failure(err *Error, format Format) Find { return Find{Err: err, Line: err.Line, Format: format} }

func (f *Find) isFull() bool { return f.Err == nil && isFull(f.Cells) }

func (f *Find) isPuzzle() bool {
	return f.Err == nil && !f.isMap && (f.Role == keys.Puzzle || f.Role <= keys.Board && !isFull(f.Cells))
}

// A GridReader knows how the cells of a bare grid are written, at one size.
type GridReader interface {
	// Side is the number of rows.
	Side() int

	// Plain is the fast path. It fills cells from as many characters, and reports
	// whether it could. It may always say no.
	Plain(cells, text []byte) bool

	// Runs appends the grids that stand unbroken in a line, good or bad.
	Runs(finds []Find, l *Line) []Find

	// Value appends the grids of a field or a string, whose ends are known.
	Value(finds []Find, l *Line) []Find

	// Symbol reads an item of a list as a cell, and reports whether it is one.
	Symbol(item []byte) (Symbol, bool)

	// Split appends the cells of a row, or none if l is no row.
	Split(cells []Item, l *Line) []Item

	// Grid makes digits of a whole grid's symbols.
	Grid(symbols []Symbol, line int) Find

	// IsProper reports whether cells are known to have one solution under the usual rules.
	IsProper(cells []byte) bool

	// Rows returns a new reader of grids of several lines, which it passes to out.
	Rows(out func(*Find)) RowReader
}

// A Symbol is a cell in its GridReader's own code. What digit it stands for may show
// only in the whole grid.
type Symbol uint16

// An Item is a cell of a row.
type Item struct {
	Symbol Symbol
	Good   bool
	Column int
	Text   string // as it was written, unless it is Good
}

// A RowReader gathers lines into grids.
type RowReader interface {
	// Classify tells what a line is that has no unbroken grid.
	Classify(l *Line) LineKind

	// Add takes the line that was last classified, a RowLine or a SpreadLine. Its role
	// is that of the title above it.
	Add(role keys.Role)

	// Pause notes a GapLine or a comment, which may stand within a grid.
	Pause(text []byte)

	// End notes anything that cannot stand within a grid.
	End()

	// IsBusy reports whether lines are held back.
	IsBusy() bool
}

// A LineKind is what a line is that has no unbroken grid.
type LineKind int

// The kinds of line.
const (
	ProseLine  LineKind = iota // a title, a count or any other text
	GapLine                    // blank, or a rule
	RowLine                    // good or bad
	SpreadLine                 // a whole puzzle with its cells or rows set apart
)
