package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format/internal/cells"
	"github.com/sudoku/sudoku/variant/format/internal/fpuzzles"
	"github.com/sudoku/sudoku/variant/format/internal/jsonwalk"
)

// A reading is a puzzle, and what else its text told.
type reading struct {
	puzzle   variant.Puzzle
	solution variant.Grid
	form     Form
}

// errOtherForm is a reader's answer to text that is not meant as its form.
var errOtherForm = errors.New("in another form")

// wordReaders read the forms that are one word.
var wordReaders = []func(word string) (variant.Puzzle, error){
	readLongKiller, readSolo, readPencilMarks, readShortKiller, readJigsaw,
}

// decode reads a form that describes itself: a JSON object, or a line with a link
// or a word in it. The text begins on the given line. An error is errOtherForm or
// a *parse.Error.
func decode(text string, line int) (reading, error) {
	read := readLine
	if strings.HasPrefix(text, "{") {
		read = readJSON
	}
	r, err := read(text)
	if err == nil || errors.Is(err, errOtherForm) {
		return r, err
	}
	if within := (*parse.Error)(nil); errors.As(err, &within) {
		line, err = line+within.Line-1, within.Err
	}
	return reading{form: r.form}, &parse.Error{Line: line, Err: err}
}

// readLine reads the one puzzle of a line, which may give it in several forms.
func readLine(line string) (reading, error) {
	if strings.Count(line, payloadStart) <= 1 { // then it is read as a whole, since it may have spaces
		if r, err := readLink(line); !errors.Is(err, errOtherForm) {
			return r, err
		}
	}
	var first reading
	found := false
	for word := range strings.FieldsFuncSeq(line, func(char rune) bool { return unicode.IsSpace(char) || strings.ContainsRune(`";|`, char) }) {
		r, err := readWord(word)
		switch {
		case errors.Is(err, errOtherForm):
		case err != nil:
			return r, err
		case !found:
			first, found = r, true
		case !reflect.DeepEqual(r.puzzle, first.puzzle):
			return reading{}, errors.New("the line has several puzzles; put each on a line of its own")
		}
	}
	if !found {
		return reading{}, errOtherForm
	}
	return first, nil
}

func readWord(word string) (reading, error) {
	if strings.Contains(word, payloadStart) {
		return readLink(word)
	}
	for _, read := range wordReaders {
		p, err := read(word)
		if err == nil {
			err = cells.CheckShape(p)
		}
		if !errors.Is(err, errOtherForm) {
			return reading{puzzle: p}, err
		}
	}
	return reading{}, errOtherForm
}

// readJSON reads our JSON or f-puzzles'. An error is a *parse.Error, whose line
// counts from the start of text.
func readJSON(text string) (reading, error) {
	fault := func(offset int, err error) (reading, error) {
		before := text[:min(offset, len(text))]
		return reading{}, &parse.Error{Line: 1 + max(strings.Count(before, "\n"), strings.Count(before, "\r")), Err: err}
	}
	var object map[string]json.RawMessage
	err := json.Unmarshal([]byte(text), &object)
	if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
		return fault(int(syntax.Offset), fmt.Errorf("bad JSON: %w", err))
	} else if err != nil {
		return fault(0, errors.New("the JSON is not an object"))
	}

	givens, grid := object["givens"], object["grid"]
	if givens != nil && (grid == nil || givens[0] == '"') {
		if key := foreignRule(object); key != "" {
			return fault(0, fmt.Errorf(`the key %q would be ignored; beside "givens", every rule goes in "rules"`, key))
		}
		r := reading{form: JSON}
		if err = r.puzzle.UnmarshalJSON([]byte(text)); err == nil {
			err = cells.CheckShape(r.puzzle)
		}
		if err != nil {
			return reading{form: JSON}, &parse.Error{Line: 1, Err: err}
		}
		return r, nil
	}
	if grid == nil {
		return fault(0, errors.New(`the object has further rules, but neither the "givens" of package variant nor the "grid" of f-puzzles`))
	}
	p, solution, err := fpuzzles.Decode(text)
	if placed := (*jsonwalk.Error)(nil); errors.As(err, &placed) {
		return fault(placed.Offset, placed.Err)
	}
	return reading{p, solution, FPuzzles}, err
}

// isSet matches a switch that is on, and a list with something in it.
var isSet = regexp.MustCompile(`^(true|"?\[\s*[^]\s])`)

// strayKeys are other programs' names for rules, and slips for our own.
var strayKeys = []string{"cages", "killerCages", "constraints", "rule", "region"}

// foreignRule returns a key that holds rules as other programs write them, or "".
func foreignRule(object map[string]json.RawMessage) string {
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if (slices.Contains(strayKeys, key) || fpuzzles.IsRule(key)) && isSet.Match(object[key]) {
			return key
		}
	}
	return ""
}
