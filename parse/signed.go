package parse

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/classic"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

// settle makes a find that is more than a bare grid a classic puzzle, or an error.
func (r *Reader) settle(f *scan.Find) {
	classic.Decode(f)
	switch {
	case f.Err != nil, f.Signature == scan.Bare:
	case f.Signature == scan.FPuzzles:
		decodeFPuzzles(f)
	case f.Signature == scan.Variant:
		decodeVariant(f)
	case f.Signature == scan.Maker:
		refuse(f, "the puzzle is a file of Sudoku Maker")
	case f.Signature == scan.PencilMarks:
		f.Err = f.Start().Errorf("%s; package variant/format reads such puzzles", f.Forms[0].Name)
	default:
		refuse(f, "the puzzle is a "+f.Forms[0].Name+", and may have further rules")
	}
	for _, m := range f.Members {
		if m.Key == "description" || m.Key == "ruleset" {
			for _, rule := range keys.UndrawnIn(m.Value) {
				f.Unread = append(f.Unread, rule.What())
			}
		}
	}
	if f.Err == nil && f.Layout != nil && !isBoxes(f.Layout) {
		refuse(f, furtherRules("its own regions"))
		f.Text = jigsawWord(f)
	}
	if f.Err == nil && len(f.Unread) > 0 && !r.IgnoreUnread && !new(classic.Reader).IsProper(f.Cells) {
		reason := "is needed, since the grid does not have exactly one solution, and this may be a rule: " + strings.Join(f.Unread, "; ")
		f.Err = &scan.Error{Position: f.Start(), Cause: &sudoku.OptionError{Option: "IgnoreUnread", Reason: reason}}
	}
	if f.Err == nil {
		r.scanner.Decoded(f.Cells)
	}
}

// refuse is for a puzzle that says of itself that it is no classic one.
func refuse(f *scan.Find, cause string) {
	f.Err = f.Start().Errorf("%s, which a classic grid cannot hold; package variant/format reads such puzzles", cause)
}

func furtherRules(which string) string { return "the puzzle has further rules (" + which + ")" }

// jigsawWord writes the givens and then a letter for each cell's region, from A.
func jigsawWord(f *scan.Find) string {
	word, seen := []byte(sudoku.Grid(f.Cells).String()), []byte{}
	for _, label := range f.Layout {
		if !slices.Contains(seen, label) {
			seen = append(seen, label)
		}
		word = append(word, 'A'+byte(slices.Index(seen, label)))
	}
	return string(word)
}

// isBoxes reports whether a layout has the usual regions.
func isBoxes(layout []byte) bool {
	for c, label := range layout {
		if box := sudoku.Cell(c).Box(); label != layout[box/3*27+box%3*3] {
			return false
		}
	}
	return true
}

// isSet reports whether a JSON value is other than null, false or empty.
func isSet(value string) bool {
	return !slices.Contains([]string{"", "null", "false", `""`, "[]", "{}"}, string(bytes.Join(bytes.Fields([]byte(value)), nil)))
}

// decodeVariant reads the JSON of package variant, if it has nothing but a classic puzzle.
func decodeVariant(f *scan.Find) {
	var givens sudoku.Grid
	for _, m := range f.Members {
		switch {
		case m.Key == "rules" && isSet(m.Value), m.Key == "regions" && m.Value != "null":
			refuse(f, furtherRules(`"`+m.Key+`"`))
			return
		case m.Key == "unread" && isSet(m.Value):
			f.Unread = append(f.Unread, m.Value[:min(len(m.Value), 200)])
		case m.Key != "givens":
		case len(m.Value) != len(givens)+len(`""`):
			refuse(f, fmt.Sprintf("the puzzle has the size %d", scan.SideOf(len(m.Value)-2)))
			return
		default:
			if err := givens.UnmarshalText([]byte(m.Value[1 : len(m.Value)-1])); err != nil {
				f.Err = &scan.Error{Position: f.Start(), Cause: err}
			}
		}
	}
	f.Cells = givens[:]
}
