package scan

import (
	"bytes"

	"github.com/sudoku/sudoku/internal/scan/ascii"
	"github.com/sudoku/sudoku/internal/scan/keys"
)

// A literalReader reads one JSON value, or a list in source code. It keeps only
// the brackets that are open, so a value may be of any size. A grid is a string,
// a list of cells, or a list of rows, at any depth.
//
// This file has the syntax. json_brackets.go says whose record a grid belongs to, and
// json_members.go what an object's other members mean.
type literalReader struct {
	lexer
	values *valueReader
	out    *sequence

	label    []byte // the name before the literal, as in "cages = ["
	open     []bracket
	format   Format    // JSON, until something shows that it is source code
	previous tokenKind // the token before this one

	// Within braces, a string or word is held until a ':' shows it to be a key.
	held     []byte
	heldAt   Position
	heldText stretch
	heldKind tokenKind // endToken if there is none

	item Line
}

// A stretch is a part of the source, by its offsets.
type stretch struct{ start, end int64 }

// begin starts a literal, after some text on its line.
func (r *literalReader) begin(before []byte) {
	r.open, r.format, r.previous, r.heldKind = r.open[:0], Other, endToken, endToken
	r.src.kept, r.label = r.src.offset(), r.label[:0]
	if len(before) == 0 {
		r.format = JSON
	}
	if match := labelled.FindSubmatch(before); match != nil {
		r.label = append(r.label, match[1]...)
	}
	if keys.NamesRule(string(r.label)) {
		r.out.noteBetween(note{keys.Weigh(r.label, []byte("true")), r.src.position().Line, true}, true)
	}
}

func (r *literalReader) top() *bracket { return &r.open[len(r.open)-1] }

func (r *literalReader) isInRecord() bool {
	for i := range r.open {
		if r.open[i].keyed {
			return true
		}
	}
	return false
}

// isInSigned reports whether an open object has begun like one that is decoded as a whole.
func (r *literalReader) isInSigned() bool {
	for i := range r.open {
		if r.open[i].signed {
			return true
		}
	}
	return false
}

func (r *literalReader) step() progress {
	next := r.readToken()
	switch {
	case next != goOn:
		r.src.kept = notKept
	case r.src.offset()-r.src.kept > maxObject:
		r.settle()
	}
	return next
}

func (r *literalReader) readToken() progress {
	kind := r.next()
	if kind == endToken && r.src.failed() {
		return lost
	}
	afterValue := r.previous == closeToken || r.previous == stringToken || r.previous == wordToken
	r.previous = kind
	r.release(kind == colonToken)
	switch kind {
	case openToken:
		return r.readOpener(afterValue)
	case closeToken:
		return r.readCloser()
	case stringToken, wordToken:
		if top := r.top(); top.signed && len(top.members) > maxKeys {
			return r.resume(r.at.Errorf("the object has more keys than the limit of %d", maxKeys))
		}
		if afterValue || r.char == '\'' {
			r.format = Other
		}
		r.held, r.heldAt, r.heldKind, r.heldText = append(r.held[:0], r.value...), r.at, kind, stretch{r.offset, r.src.offset()}
		if r.top().char != '{' {
			r.release(false)
		}
	case endToken:
		begun := r.open[min(1, len(r.open)-1)].cells.at
		r.abandon(OnLine(r.lastLine()).Errorf("JSON ends early, inside the value that begins on line %d, column %d", begun.Line, begun.Column))
		return lost
	case unclosedToken:
		if r.src.failed() && len(r.src.unread) == 0 {
			return lost
		}
		return r.resume(r.at.Errorf("JSON ends early, inside a string"))
	case oversizeToken:
		r.abandon(tooLong(r.at.Line, "the value"))
		return lost
	}
	return goOn
}

func (r *literalReader) readOpener(afterValue bool) progress {
	if r.beginsNextRecord(afterValue) {
		r.abandon(OnLine(r.at.Line - 1).Errorf("JSON ends early, before its brackets are closed"))
		r.open = r.open[:0]
	}
	switch {
	case len(r.open) == maxDepth:
		r.abandon(tooDeep(r.at))
		return lost
	case r.skimMember():
		r.previous = closeToken
	case len(r.open) > 0 && r.top().signed && len(r.src.unread) > maxObject: // the skim found no end
		r.abandon(objectTooLong(r.top().cells.at.Line))
		return lost
	default:
		r.push()
	}
	return goOn
}

func (r *literalReader) readCloser() progress {
	if opener := r.top().char; r.char != closerOf(opener) {
		return r.resume(r.at.Errorf("%q closes the %q of line %d", r.char, opener, r.top().cells.at.Line))
	}
	r.pop()
	if len(r.open) == 0 {
		return finished
	}
	return goOn
}

func closerOf(opener byte) byte {
	if opener == '(' {
		return ')'
	}
	return opener + 2 // in ASCII, for '[' and '{'
}

func (r *literalReader) lastLine() int {
	if r.at.Column == 1 {
		return r.at.Line - 1
	}
	return r.at.Line
}

// beginsNextRecord reports whether this '{' can only be the next line of JSON
// Lines, after one that was cut short.
func (r *literalReader) beginsNextRecord(afterValue bool) bool {
	if r.char != '{' || r.at.Column != 1 || len(r.open) == 0 || !r.open[0].keyed || r.open[0].cells.at.Line != r.at.Line-1 {
		return false
	}
	return afterValue || r.top().cells.good > 0 || r.top().rows.rows > 0
}

// resume reports bad syntax. Only JSON Lines show where to go on.
func (r *literalReader) resume(err *Error) progress {
	r.abandon(err)
	if r.open[0].cells.at.Line != r.at.Line {
		return lost
	}
	r.skipLine()
	return finished
}

// abandon reports err in place of the records that are still open.
func (r *literalReader) abandon(err *Error) {
	r.settle()
	r.out.fail(err, r.format)
}

// release takes the held string as a key or as a value.
func (r *literalReader) release(isKey bool) {
	kind := r.heldKind
	r.heldKind = endToken
	switch {
	case kind == endToken:
	case isKey:
		r.top().beginMember(r.held, r.heldAt.Line)
	default:
		r.addValue(r.held, r.heldAt, kind)
		r.top().endMember(r.heldText)
	}
}

// addValue takes a string or a word as a cell, a row or a grid.
func (r *literalReader) addValue(value []byte, at Position, kind tokenKind) {
	top := r.top()
	if kind == stringToken {
		at.Column++
		top.record.reported = top.record.reported || string(top.key) == "error" && len(value) > 0
	}
	if top.signed && top.keyRole != keys.Puzzle {
		return
	}
	finds := r.values.inValue(value, at)
	for _, f := range finds {
		r.addGrid(f)
	}
	if len(finds) == 0 && (kind == stringToken && !ascii.IsNumber(value) || string(value) == "null" || top.expectsGrid()) {
		r.missPuzzle(value, at)
	}
	if top.keyed || len(finds) > 0 {
		top.cells.add(0, false, at, nil)
		return
	}
	r.item.set(value, at)
	symbol, isCell := r.values.grids.Symbol(bytes.TrimSpace(r.item.Text))
	top.cells.add(symbol, isCell, at, value)
	if n := len(r.item.Text); n >= minSide && (!isCell || n == r.values.side) {
		top.rows.addText(&r.item, r.values.grids)
	}
}

// missPuzzle notes a value that is no grid, if its key names it as the puzzle.
func (r *literalReader) missPuzzle(value []byte, at Position) {
	top := r.top()
	isAmongPuzzles := top.listed && (r.out.total > 0 || bytes.HasPrefix(value, []byte("[")))
	if top.owner >= 0 && (top.keyRole == keys.Puzzle || top.keyRole == keys.Board && isAmongPuzzles) {
		r.open[top.owner].record.missPuzzle(value, at, r.values.side)
	}
}
