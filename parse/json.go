package parse

import "bytes"

// A literalReader reads one JSON value, or a list in source code. It keeps only
// the brackets that are open, so a value may be of any size. A grid is a string,
// a list of 81 cells, or a list of nine rows, at any depth.
type literalReader struct {
	lexer
	scanner *lineScanner
	out     *results

	open     []bracket
	format   Format    // JSON, until something shows that it is source code
	previous tokenKind // the token before this one
	given    int       // puzzles that had been passed on at that token

	// Within braces, a string or word is held until a ':' shows it to be a key.
	held     []byte
	heldAt   position
	heldKind tokenKind // endToken if there is none

	item textLine
	rows rowSplitter
}

// A bracket is a list or an object that is still open.
type bracket struct {
	char     byte
	keyed    bool // it is an object, not a list in the braces of C
	signed   bool // it has a key of one of the objectFormats
	played   bool // it is part of a game's state
	listed   bool // it is where puzzles are expected: at the top, or in a list of them
	errorKey bool // the last key was "error"
	countKey bool // the last key may name a count
	role     role // of all that it holds
	key      role // of the value that comes next
	start    int  // of an object, on the tape
	held     int  // finds that its owner had when it opened
	owner    int  // the bracket whose record takes its grids, or -1 to pass them on at once
	before   int  // puzzles that had been passed on when it opened
	record   record
	cells    cellList
	rows     rowList
}

func (b *bracket) valueRole() role {
	if b.role >= roleSolution {
		return b.role
	}
	return max(b.role, b.key)
}

// expectsGrid reports whether a value that is named as the puzzle must be one.
// Elsewhere a number is an id or a count.
func (b *bracket) expectsGrid() bool { return b.listed && !b.countKey }

func (r *literalReader) begin(startsLine bool) {
	r.open, r.format, r.previous, r.heldKind = r.open[:0], Other, endToken, endToken
	if r.stopRecording(); startsLine {
		r.format = JSON
	}
}

func (r *literalReader) top() *bracket { return &r.open[len(r.open)-1] }

func (r *literalReader) step() progress {
	if r.given != r.out.total { // so the open objects are collections, of any size
		r.given = r.out.total
		r.stopRecording()
	}
	kind := r.next()
	if kind == endToken && r.src.failed() {
		return lost
	}
	afterValue := r.previous == closeToken || r.previous == stringToken || r.previous == wordToken
	r.previous = kind
	r.release(kind == colonToken)
	switch kind {
	case openToken:
		if r.beginsNextRecord(afterValue) {
			r.abandon(errorAt(r.at.line-1, 0, "JSON ends early, before its brackets are closed"))
			r.open = r.open[:0]
		}
		if len(r.open) == maxDepth {
			r.abandon(tooDeep(r.at))
			return lost
		}
		r.push()
	case closeToken:
		if opener := r.top().char; r.char != closerOf(opener) {
			return r.resume(errorAt(r.at.line, r.at.column, "%q closes the %q of line %d", r.char, opener, r.top().cells.at.line))
		}
		if r.pop(); len(r.open) == 0 {
			return finished
		}
	case stringToken, wordToken:
		if afterValue || r.char == '\'' {
			r.format = Other
		}
		if r.top().char == '{' {
			r.held, r.heldAt, r.heldKind = append(r.held[:0], r.value...), r.at, kind
		} else {
			r.addValue(r.value, r.at, kind)
		}
	case endToken:
		begun := r.open[min(1, len(r.open)-1)].cells.at
		r.abandon(errorAt(r.lastLine(), 0, "JSON ends early, inside the value that begins on line %d, column %d", begun.line, begun.column))
		return lost
	case unclosedToken:
		if r.src.failed() && len(r.src.unread) == 0 {
			return lost
		}
		return r.resume(errorAt(r.at.line, r.at.column, "JSON ends early, inside a string"))
	case oversizeToken:
		r.abandon(tooLong(r.at.line, "the value"))
		return lost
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
	if r.at.column == 1 {
		return r.at.line - 1
	}
	return r.at.line
}

// beginsNextRecord reports whether this '{' can only be the next line of JSON
// Lines, after one that was cut short.
func (r *literalReader) beginsNextRecord(afterValue bool) bool {
	if r.char != '{' || r.at.column != 1 || len(r.open) == 0 || !r.open[0].keyed || r.open[0].cells.at.line != r.at.line-1 {
		return false
	}
	return afterValue || r.top().cells.good > 0 || r.top().rows.rows > 0
}

// resume reports bad syntax. Only JSON Lines show where to go on.
func (r *literalReader) resume(err *Error) progress {
	if r.abandon(err); r.open[0].cells.at.line != r.at.line {
		return lost
	}
	r.skipLine()
	return finished
}

// abandon reports err in place of the records that are still open.
func (r *literalReader) abandon(err *Error) { r.out.fail(err, r.format) }

// release takes the held string as a key or as a value.
func (r *literalReader) release(isKey bool) {
	switch {
	case r.heldKind == endToken:
	case isKey:
		top := r.top()
		top.key, top.keyed, top.errorKey = roleOf(r.held), true, string(r.held) == "error"
		top.signed, top.countKey = top.signed || isSignatureKey(r.held), mayNameCount(r.held)
	default:
		r.addValue(r.held, r.heldAt, r.heldKind)
	}
	r.heldKind = endToken
}

// push opens a bracket. An object is a record of its own, and a list is a
// sequence, unless its name makes it a part of the record round it.
func (r *literalReader) push() {
	b := bracket{char: r.char, owner: -1, before: r.out.total, cells: cellList{at: r.at}}
	if r.char == '{' {
		b.owner, b.start = len(r.open), r.record()
	}
	if len(r.open) > 0 {
		parent := r.top()
		switch as := parent.valueRole(); {
		case as == rolePlayed && r.char == '{':
			b.played = true
		case as >= roleSolution, r.char == '{' && parent.key == rolePuzzle, parent.played && r.char != '{':
			b.role, b.owner, b.played = as, parent.owner, parent.played
		default:
			b.played = parent.played
		}
		if b.owner >= 0 && b.owner < len(r.open) {
			b.held = len(r.open[b.owner].record.finds)
		}
		b.listed = !parent.keyed && (parent.listed || parent.before != r.out.total) || r.char == '[' && parent.key == rolePuzzle
	} else {
		b.listed = true
	}
	if len(r.open) < cap(r.open) {
		b.record.finds = r.open[:len(r.open)+1][len(r.open)].record.finds[:0]
	}
	r.open = append(r.open, b)
}

func (r *literalReader) pop() {
	b := r.top()
	r.open = r.open[:len(r.open)-1]
	r.readNamed(b)
	if b.char == '{' && b.start == 0 {
		r.stopRecording()
	}
	if b.owner == len(r.open) {
		r.closeRecord(b)
	}
	isNamed := len(r.open) == 0 || r.top().key == rolePuzzle
	switch {
	case b.rows.isGrid():
		r.addGrid(b.rows.grid(b.cells.at))
	case b.cells.isMostlyCells() && (b.cells.items >= shortestMiss || isNamed && b.cells.items >= 9 && b.char == '['):
		r.addGrid(b.cells.grid())
	case b.cells.isMostlyCells() && len(r.open) > 0 && !r.top().keyed:
		r.top().rows.add(&b.cells)
	case len(r.open) > 0 && b.before == r.out.total && (r.top().expectsGrid() || b.char == '[' && (b.cells.items == 9 || b.cells.items == 81)):
		r.missPuzzle([]byte{b.char, '.', '.', '.', closerOf(b.char)}, b.cells.at)
	}
	if len(r.open) > 0 {
		r.top().cells.add(cell{}, b.cells.at, []byte{b.char})
		r.top().key = unnamed
	}
}

// readNamed puts the puzzle of a named format in place of all that its object held.
func (r *literalReader) readNamed(b *bracket) {
	if !b.signed || b.role >= roleSolution || b.owner < 0 || b.before != r.out.total || b.start >= len(r.tape) {
		return
	}
	f, ok := readNamedObject(r.tape[b.start:], b.cells.at)
	if len(r.tape) > maxObject {
		f, ok = failure(errorAt(b.cells.at.line, 0, "the object is longer than the limit of %d bytes", maxObject), JSON), true
	}
	if ok {
		f.line, f.format, f.role, f.source = b.cells.at.line, JSON, rolePuzzle, string(r.tape[b.start:])
		r.open[:len(r.open)+1][b.owner].record.replace(b.held, f, r.out)
	}
}

// closeRecord passes on an object's puzzles. A game's state goes to the object
// round it, to be skipped if that has puzzles, as an app's backup does.
func (r *literalReader) closeRecord(b *bracket) {
	outer := len(r.open) - 1
	for outer >= 0 && r.open[outer].owner != outer {
		outer--
	}
	hasState := b.record.played
	if isState := b.played || hasState && !b.record.holds; outer < 0 || !isState {
		if b.record.holds {
			r.passOn()
		}
		b.record.close(r.format, r.out)
		return
	}
	var own results
	b.record.close(r.format, &own)
	for _, f := range own.queue {
		if (f.role == rolePuzzle || hasState && f.role <= roleBoard) && f.err == nil && !isFull(&f.grid) {
			f.role = roleBoard
		} else if f.role != roleSolution {
			f.role = rolePlayed
		}
		r.open[outer].record.add(f, r.out)
	}
}

// passOn is called before a puzzle leaves from within the open brackets.
func (r *literalReader) passOn() {
	for i := range r.open {
		r.open[i].record.giveWay(r.out)
	}
}

func (r *literalReader) addGrid(f find) {
	f.format = r.format
	if len(r.open) > 0 {
		top := r.top()
		if f.role = top.valueRole(); top.owner >= 0 {
			f.vague = f.vague && f.role != rolePuzzle
			r.open[top.owner].record.add(f, r.out)
			return
		}
	}
	if f.isPuzzle() {
		r.passOn()
	}
	r.out.add(&f)
}

// addValue takes a string or a word as a cell, a row or a grid.
func (r *literalReader) addValue(value []byte, at position, kind tokenKind) {
	top := r.top()
	if kind == stringToken {
		at.column++
		if top.errorKey && len(value) > 0 {
			top.record.excuse()
		}
	}
	finds := r.scanner.scanValue(value, at)
	for _, f := range finds {
		r.addGrid(f)
	}
	if len(finds) == 0 && (kind == stringToken && !isNumber(value) || string(value) == "null" || top.expectsGrid()) {
		r.missPuzzle(value, at)
	}
	if top.key = unnamed; top.keyed || len(finds) > 0 {
		top.cells.add(cell{}, at, value)
		return
	}
	r.item.set(value, at)
	c := readCell(bytes.TrimSpace(r.item.text))
	top.cells.add(c, at, value)
	if len(r.item.text) >= 4 && (!c.isPlain() || len(r.item.text) == 9) {
		top.rows.addText(&r.item, &r.rows)
	}
}

// missPuzzle notes a value that is no grid, if its key names it as the puzzle.
func (r *literalReader) missPuzzle(value []byte, at position) {
	top := r.top()
	if top.owner >= 0 && (top.key == rolePuzzle || top.key == roleBoard && top.listed && (r.out.total > 0 || bytes.HasPrefix(value, []byte("[")))) {
		r.open[top.owner].record.missPuzzle(value, at)
	}
}
