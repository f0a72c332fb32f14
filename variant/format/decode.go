package format

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/keys"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
	"github.com/sudoku/sudoku/variant/format/internal/fpuzzles"
	"github.com/sudoku/sudoku/variant/format/internal/jsonwalk"
	"github.com/sudoku/sudoku/variant/format/internal/maker"
)

// A reading is a puzzle, and what else its text told.
type reading struct {
	puzzle   variant.Puzzle
	solution variant.Grid
	form     Form
}

// lineDecoders read the parts of a [scan.Form].
var lineDecoders = map[scan.Signature]func(parts []string) (reading, error){
	scan.Solo:         checked(readSolo),
	scan.LongKiller:   checked(readLongKiller),
	scan.ShortKiller:  checked(readShortKiller),
	scan.PencilMarks:  checked(readPencilMarks),
	scan.PadLink:      readPayload(Link),
	scan.FPuzzlesLink: readPayload(FPuzzlesLink),
	scan.MakerLink:    readPayload(Other),
	scan.PuzzLink:     readPuzzLink,
}

// objectDecoders read a JSON object. An error may be a *jsonwalk.Error, which has its place.
var objectDecoders = map[scan.Signature]struct {
	form   Form
	decode func(text string) (p variant.Puzzle, solution variant.Grid, err error)
}{
	scan.Variant:  {JSON, decodeOwnJSON},
	scan.FPuzzles: {FPuzzles, fpuzzles.Decode},
	scan.Maker:    {Other, maker.Decode},
}

// checked makes a decoder refuse malformed rules and regions.
func checked(decode func(parts []string) (variant.Puzzle, error)) func([]string) (reading, error) {
	return func(parts []string) (reading, error) {
		p, err := decode(parts)
		if err == nil {
			err = cells.CheckShape(p)
		}
		return reading{puzzle: p}, err
	}
}

func decodeOwnJSON(text string) (p variant.Puzzle, _ variant.Grid, err error) {
	if _, err := jsonwalk.Object(text); err != nil {
		return p, variant.Grid{}, err
	}
	if err := p.UnmarshalJSON([]byte(text)); err != nil {
		return p, variant.Grid{}, err
	}
	return p, variant.Grid{}, cells.CheckShape(p)
}

// decode makes a puzzle of a good find, with all that stands beside it.
func decode(f *scan.Find, scanner *scan.Scanner) (r reading, fault *scan.Error) {
	var err error
	at := scan.OnLine(f.Line)
	if object, ok := objectDecoders[f.Signature]; ok {
		r.form = object.form
		r.puzzle, r.solution, err = object.decode(f.Text)
	} else if f.Signature == scan.Bare {
		r, err = readBare(f)
	} else {
		r, err = readForms(f.Forms, scanner)
	}
	if placed := (*jsonwalk.Error)(nil); errors.As(err, &placed) {
		before := f.Text[:min(placed.Offset, len(f.Text))]
		at.Line, err = at.Line+max(strings.Count(before, "\n"), strings.Count(before, "\r")), placed.Err
	}
	if err == nil {
		err = addSurroundings(&r, f)
	}
	if err != nil {
		return reading{}, &scan.Error{Position: at, Cause: err}
	}
	return r, nil
}

func readBare(f *scan.Find) (r reading, err error) {
	digits := make([]int, len(f.Cells))
	for i, digit := range f.Cells {
		digits[i] = int(digit)
	}
	r.puzzle.Givens, err = variant.NewGrid(scan.SideOf(len(digits)), digits...)
	switch {
	case len(digits) == classicCells: // package parse has a Format for it
	case f.Format == scan.Block:
		r.form = Block
	default:
		r.form = Line
	}
	return r, err
}

// readForms reads the one puzzle of a line, which may give it in several forms.
func readForms(forms []scan.Form, scanner *scan.Scanner) (first reading, err error) {
	for i, form := range forms {
		decode := lineDecoders[form.Signature]
		if decode == nil {
			return reading{}, errSeveral
		}
		r, err := decode(form.Parts)
		if errors.Is(err, errCutShort) && len(forms) == 1 {
			r, err = decode([]string{unwrap(form.Parts[0], scanner)})
		}
		switch {
		case err != nil:
			return reading{}, err
		case i == 0:
			first = r
		case !reflect.DeepEqual(r.puzzle, first.puzzle):
			return reading{}, errSeveral
		}
	}
	return first, nil
}

var errSeveral = errors.New("the line has several puzzles; put each on a line of its own")

// onlyInWords names the rules that a puzzle's description has, and the puzzle lacks.
func onlyInWords(p *variant.Puzzle) (unread []string) {
	for _, named := range keys.UndrawnIn(p.Description) {
		if !slices.ContainsFunc(p.Rules, func(r variant.Rule) bool { return named.Is(r.Kind) }) {
			unread = append(unread, named.What())
		}
	}
	return unread
}

// addSurroundings gives a puzzle the regions and the unread things beside its grid.
func addSurroundings(r *reading, f *scan.Find) error {
	p := &r.puzzle
	for _, what := range slices.Concat(f.Unread, onlyInWords(p)) {
		if !slices.Contains(p.Unread, what) && len(p.Unread) < variant.MaxUnread {
			p.Unread = append(p.Unread, what)
		}
	}
	if f.Layout == nil {
		return nil
	}
	if size := p.Givens.Size(); len(f.Layout) != size*size {
		return fmt.Errorf("the map of regions has %d cells, and the grid %d", len(f.Layout), size*size)
	}
	p.Regions = regionsOf(f.Layout)
	if p.Regions != nil && r.form != JSON {
		r.form = Other
	}
	if err := cells.CheckShape(*p); err != nil {
		return fmt.Errorf("the map beside the grid is damaged, or is one of cages, which cannot be read: %w", err)
	}
	return nil
}

// regionsOf returns the regions of a map, or nil if they are the usual boxes.
func regionsOf(layout []byte) [][]variant.Cell {
	size := scan.SideOf(len(layout))
	return cells.UnlessBoxes(cells.Group(layout, size), size)
}

// digitsOf returns a grid's cells as package scan has them.
func digitsOf(g *variant.Grid) []byte {
	digits := make([]byte, 0, g.Size()*g.Size())
	for _, digit := range g.All() {
		digits = append(digits, byte(digit))
	}
	return digits
}
