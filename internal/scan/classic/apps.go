package classic

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/ascii"
)

// decoders fill in a Find from the parts of a form. They report whether it is a classic puzzle.
var decoders = map[scan.Signature]func(f *scan.Find, parts []string) bool{
	scan.HoDoKu:     decodeHoDoKu,
	scan.OpenSudoku: decodeOpenSudoku,
	scan.SudokuWiki: decodeSudokuWiki,
	scan.Solo:       decodeSolo,
}

// Decode makes f a bare grid, or an error, if it is a classic puzzle in an app's form.
func Decode(f *scan.Find) {
	decode := decoders[f.Signature]
	if decode == nil || len(f.Forms) > 1 {
		return
	}
	decoded := *f
	decoded.Cells, decoded.Signature = make([]byte, 81), scan.Bare
	if decode(&decoded, f.Forms[0].Parts) {
		*f = decoded
	}
}

var placedDigit = regexp.MustCompile(`\+.`)

// decodeHoDoKu reads a line of HoDoKu's library, ":technique:digits:cells:struck:...". Each
// candidate that is struck has three figures: digit, row and column.
func decodeHoDoKu(f *scan.Find, parts []string) bool {
	var marks [81]markSet
	for i, char := range []byte(placedDigit.ReplaceAllString(parts[0], ".")) {
		c := charCell(char)
		f.Cells[i], marks[i] = c.digit, c.allowed()
	}
	for struck := range strings.FieldsSeq(parts[1]) {
		if cell := 9*(struck[1]-'1') + struck[2] - '1'; f.Cells[cell] == 0 {
			marks[cell] &^= 1 << (struck[0] - '0')
		}
	}
	f.Format = scan.OneLine
	dropMarks(f, &marks, scan.OnLine(f.Line))
	return true
}

// decodeOpenSudoku reads "value|notes|editable|" for each cell. Later versions have more
// kinds of notes, and version 2 doubles the bar after a note.
func decodeOpenSudoku(f *scan.Find, parts []string) bool {
	at := scan.OnLine(f.Line)
	fields := strings.FieldsFunc(strings.TrimSpace(parts[0]+parts[1]), func(char rune) bool { return char == '|' })
	perCell := len(fields) / 81
	if perCell < 3 || len(fields)%81 != 0 {
		f.Err = at.Errorf("saved game has %s, not value|notes|editable for each of 81 cells", scan.Plural(len(fields), "field"))
	}
	for i := 0; i < 81 && f.Err == nil; i++ {
		switch value, editable := fields[i*perCell], fields[(i+1)*perCell-1]; {
		case len(value) != 1 || !ascii.IsDigit(value[0]):
			f.Err = scan.BadCell(at, scan.CellName(i, 9), []byte(value), 9)
		case editable == "0":
			f.Cells[i] = value[0] - '0'
		case editable != "1":
			f.Err = at.Errorf("%s has the editable flag %s, not 0 or 1", scan.CellName(i, 9), scan.Quote([]byte(editable)))
		}
	}
	return true
}

// decodeSudokuWiki reads two figures in base 36 for each cell. 1 to 9 are clues, and
// higher numbers the player's digits and marks.
func decodeSudokuWiki(f *scan.Find, parts []string) bool {
	switch at, kind, board := scan.OnLine(f.Line), parts[0], parts[1]; {
	case kind != "S":
		f.Err = at.Errorf("the puzzle has further rules (SudokuWiki's %s9B), in a form that cannot be read", kind)
	case len(board) != 2*81:
		f.Err = at.Errorf("SudokuWiki's board has %d figures, not two for each of 81 cells", len(board))
	default:
		for i := range f.Cells {
			if n, err := strconv.ParseUint(board[2*i:][:2], 36, 16); err == nil && n <= 9 {
				f.Cells[i] = uint8(n)
			}
		}
	}
	return true
}

var soloItem = regexp.MustCompile(`\d+|[a-z]`)

// decodeSolo reads a game id of Simon Tatham's Solo, such as "3x3:d7_1d1a6...". A number
// is a clue, and a letter a run of empty cells, from 'a' for one.
func decodeSolo(f *scan.Find, parts []string) bool {
	if parts[0] != "3" || parts[1] != "3" && parts[1] != "" || strings.ContainsAny(parts[2], "jxk") {
		return false
	}
	clues, _, _ := strings.Cut(parts[3], ",")
	at, cells := scan.OnLine(f.Line), 0
	for _, item := range soloItem.FindAllString(clues, -1) {
		switch {
		case ascii.IsLetter(item[0]):
			cells += int(item[0] - 'a')
		case len(item) > 1:
			f.Err = scan.BadCell(at, "cell "+strconv.Itoa(cells+1), []byte(item), 9)
			return true
		case cells < 81:
			f.Cells[cells] = item[0] - '0'
		}
		cells++
	}
	if cells != 81 {
		f.Err = at.Errorf("Solo's id has %s, not 81", scan.Plural(cells, "cell"))
	}
	return true
}
