package fpuzzles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
)

// This file keeps the solution out of Extra, which games send to players. Files have it
// under "solution", in the metadata, in a cage, under keys of their own, within texts,
// and as digits entered in the grid. Each of those becomes a placeholder, which Encode
// fills if it is given a solution, and otherwise takes out.

// The placeholders. A key has the whole grid, and a cell has its own digit.
const (
	placeholderStart = "{{answer"
	asText           = "{{answer}}" // also within a longer string
	asList           = "{{answer list}}"
	asRows           = "{{answer rows}}"
	asDigit          = "{{answer digit}}"
	asMark           = "{{answer mark}}" // a list of that one digit
)

// digitsAt reads a digit for each cell from the start of some JSON: from a string, a
// list, or a list of rows. What is no digit is an empty cell. It looks no further than a
// grid can reach, and returns the placeholder for that spelling and the JSON's length.
func digitsAt(text string, size int) (digits []int, placeholder string, length int) {
	depth, placeholder := 0, asList
	for token, rest := range (value{Text: text}).Tokens() {
		switch token[0] {
		case ',':
			continue
		case '[':
			if depth++; depth == 2 {
				placeholder = asRows
			}
		case ']':
			depth--
		case '{':
			return nil, "", 0
		default:
			if depth == 0 {
				return digitsInText(value{Text: token}.String(), size), asText, len(token)
			}
			digits = appendDigits(digits, value{Text: token}, size)
		}
		if length = len(text) - len(rest) + len(token); depth == 0 && len(digits) == size*size {
			return digits, placeholder, length
		}
		if depth == 0 || depth > 2 || len(digits) > size*size || token == "]" && len(digits) == 0 {
			break
		}
	}
	return nil, "", 0
}

// appendDigits appends one cell, or a row of them that is written as a string.
func appendDigits(digits []int, v value, size int) []int {
	if digits == nil {
		digits = make([]int, 0, size*size)
	}
	if text := v.String(); len(text) == size {
		if row := symbolsIn(text, size); !slices.Contains(row, 0) {
			return append(digits, row...)
		}
	}
	digit, ok := v.Int()
	if text := v.String(); !ok && len(text) == 1 {
		digit = symbolsIn(text, size)[0]
	}
	if digit < 0 || digit > size {
		digit = 0
	}
	return append(digits, digit)
}

// digitsInText reads a symbol for each cell, or numbers that are set apart.
func digitsInText(text string, size int) []int {
	const longestCell = len("25, ")
	if len(text) < size*size || len(text) > longestCell*(size+1)*size {
		return nil
	}
	words := strings.FieldsFunc(text, func(char rune) bool { return char <= ' ' || char == ',' })
	if packed := strings.Join(words, ""); len(packed) == size*size {
		return symbolsIn(packed, size)
	}
	if len(words) != size*size {
		return nil
	}
	var digits []int
	for _, word := range words {
		digits = appendDigits(digits, value{Text: marshal(word)}, size)
	}
	return digits
}

func symbolsIn(text string, size int) []int {
	digits := make([]int, len(text))
	for i := range digits {
		if digit, err := strconv.ParseUint(text[i:i+1], 36, 8); err == nil && int(digit) <= size {
			digits[i] = int(digit)
		}
	}
	return digits
}

// state takes the first solution that the file gives. One without any digit is none.
func (d *decoder) state(digits []int) {
	if d.solution == nil && len(digits) == d.size*d.size && slices.Max(digits) > 0 {
		d.solution = digits
	}
}

// readSolution looks where SudokuPad does, and then at the digits in the grid. A few of
// those are a player's progress, but most of them give the solution away.
func (d *decoder) readSolution() {
	for _, v := range []value{d.file.get("solution"), d.file.get(metadataKey).Get("solution")} {
		digits, _, _ := digitsAt(v.Text, d.size)
		d.state(digits)
	}
	for _, text := range d.settings["solution"].inCages {
		d.state(digitsInText(text, d.size))
	}
	if d.solution != nil || d.entered == nil {
		return
	}
	digits, open, entered := slices.Clone(d.givens), 0, 0
	for i, given := range d.givens {
		if given == 0 {
			digits[i], open, entered = d.entered[i], open+1, entered+min(d.entered[i], 1)
		}
	}
	if 2*entered > open {
		d.solution = digits
	}
}

// isSolution reports whether some digits are the stated solution, or look like one: a
// Latin square that has the givens.
func (d *decoder) isSolution(digits []int) bool {
	if len(digits) != d.size*d.size {
		return false
	}
	var rows, cols [variant.MaxSize]uint32
	for i, digit := range digits {
		row, col, bit := &rows[i/d.size], &cols[i%d.size], uint32(1)<<digit
		if digit == 0 || (*row|*col)&bit != 0 || d.givens[i] != 0 && d.givens[i] != digit {
			return slices.Equal(digits, d.solution)
		}
		*row, *col = *row|bit, *col|bit
	}
	return true
}

// conceal returns the JSON of v without spaces, and with placeholders for the solution.
func (d *decoder) conceal(v value) string {
	if !v.IsList() && !v.IsObject() && len(v.Text) < d.size*d.size {
		return v.Text
	}
	var out strings.Builder
	skipTo := len(v.Text) // tokens are left out until no more than this remains
	for token, rest := range v.Tokens() {
		if len(rest) > skipTo {
			continue
		}
		if token[0] == '"' && len(token) > d.size*d.size || token == "[" {
			digits, placeholder, length := digitsAt(rest, d.size)
			if d.isSolution(digits) {
				d.state(digits)
				token, skipTo = quote(placeholder), len(rest)-length
			} else if d.solution != nil && token != "[" {
				token = strings.ReplaceAll(token, d.solutionText(), asText)
			}
		}
		out.WriteString(token)
	}
	return out.String()
}

func (d *decoder) solutionText() string {
	g, _ := variant.NewGrid(d.size, d.solution...)
	return g.String()
}

// concealSettings puts placeholders for the settings named "solution", whatever they hold.
func concealSettings(name string, v value, size int) value {
	switch stated := v.Get("solution"); {
	case name == metadataKey && stated.Text != "":
		o := objectOf(v)
		o.set("solution", "")
		if digits, placeholder, _ := digitsAt(stated.Text, size); len(digits) > 0 {
			o.set(solutionAlias, quote(placeholder))
		}
		return value{Text: o.String()}
	case name == "cage":
		cages := itemsOf(v)
		for i, cage := range cages {
			if found, _, ok := cageSetting(value{Text: cage}); ok && found == "solution" {
				cages[i] = with(value{Text: cage}, "value", quote(solutionAlias+": "+asText))
			}
		}
		return value{Text: listOf(cages)}
	}
	return v
}

// reveal fills the file's placeholders with the solution, or takes them out if there is
// none. A file that had no place for the solution gets the usual one.
func (w *encoder) reveal() {
	hadPlace := slices.ContainsFunc(w.file, func(m member) bool { return strings.Contains(m.Text, placeholderStart) })
	padHasIt := w.settings[solutionAlias].isThere()
	spellings := w.spellings()
	w.revealSettings(spellings)
	for _, m := range slices.Clone(w.file) {
		switch {
		case !strings.Contains(m.Text, placeholderStart):
		case m.name == "grid":
			w.file.set(m.name, w.revealDigits(m.value))
		case w.solution == nil && spellings[m.String()] != "":
			w.file.set(m.name, "")
		default:
			w.file.set(m.name, fill(m.value, spellings))
		}
	}
	isWanted := !hadPlace || w.notes.get(solutionAlias).Text != "" || w.forLink && !padHasIt && !slices.Contains(w.solution, 0)
	if w.solution != nil && isWanted {
		w.file.set("solution", spellings[asList])
	}
}

// spellings returns the JSON that takes each placeholder's place.
func (w *encoder) spellings() map[string]string {
	if w.solution == nil {
		return map[string]string{asText: `""`, asList: "[]", asRows: "[]"}
	}
	g, _ := variant.NewGrid(w.size, w.solution...)
	rows := slices.Collect(slices.Chunk(w.solution, w.size))
	return map[string]string{asText: quote(g.String()), asList: marshal(w.solution), asRows: marshal(rows)}
}

func fill(v value, spellings map[string]string) string {
	var out strings.Builder
	for token := range v.Tokens() {
		whole := spellings[value{Text: token}.String()]
		out.WriteString(cmp.Or(whole, strings.ReplaceAll(token, asText, strings.Trim(spellings[asText], `"`))))
	}
	return out.String()
}

func (w *encoder) revealSettings(spellings map[string]string) {
	if w.solution == nil {
		w.setSetting(solutionAlias, func(string) string { return "" })
		return
	}
	if metadata := w.file.get(metadataKey); len(w.settings[solutionAlias].inObject) > 0 {
		stated := spellings[metadata.Get(solutionAlias).String()]
		w.file.set(metadataKey, with(value{Text: with(metadata, solutionAlias, "")}, "solution", stated))
	}
	w.file.set("cage", strings.ReplaceAll(w.file.get("cage").Text, `"`+solutionAlias+":", `"solution:`))
}

func (w *encoder) revealDigits(grid value) string {
	var rows []string
	for r, row := range grid.Items() {
		var squares []string
		for c, v := range row.Items() {
			digit := 0
			if w.solution != nil {
				digit = w.solution[cells.Index(variant.Cell{Row: r, Col: c}, w.size)]
			}
			squares = append(squares, revealDigit(objectOf(v), digit).String())
		}
		rows = append(rows, listOf(squares))
	}
	return listOf(rows)
}

func revealDigit(square object, digit int) (revealed object) {
	for _, m := range square {
		switch placeholder := m.String(); {
		case !strings.HasPrefix(placeholder, placeholderStart):
		case digit == 0:
			continue
		case placeholder == asMark:
			m.Text = marshal([]int{digit})
		default:
			m.Text = marshal(digit)
		}
		revealed = append(revealed, m)
	}
	return revealed
}
