package scan

import (
	"cmp"

	"github.com/sudoku/sudoku/internal/scan/keys"
)

// A bracket is a list or an object that is still open.
type bracket struct {
	char   byte
	keyed  bool      // it is an object, not a list in the braces of C
	signed bool      // it has begun like an object with a signature
	played bool      // it is part of a game's state
	listed bool      // it is where puzzles are expected: at the top, or in a list of them
	role   keys.Role // of all that it holds
	start  int64     // its offset
	owner  int       // the bracket whose record takes its grids, or -1 to pass them on at once
	held   int       // finds that its owner had when it opened
	before int       // puzzles that had been passed on when it opened
	scope  *scope    // of the innermost object

	// The member that is being read, and those before it.
	key     []byte
	keyRole keys.Role
	keyLine int
	hasGrid bool // the member has a grid or a map, which sifting accounts for
	hadGrid bool // or any member so far
	members []member
	names   []byte // their keys

	record record
	cells  cellList
	rows   rowList
}

func (b *bracket) valueRole() keys.Role {
	if b.role >= keys.Solution {
		return b.role
	}
	return max(b.role, b.keyRole)
}

// expectsGrid reports whether a value that is named as the puzzle must be one. Elsewhere a
// number is an id, and so it may be a count after a plural such as "clues".
func (b *bracket) expectsGrid() bool {
	isPlural := len(b.key) > 0 && b.key[len(b.key)-1]|0x20 == 's'
	return b.listed && !isPlural
}

// push opens a bracket. An object is a record of its own, and a list is a
// sequence, unless its name makes it a part of the record round it.
func (r *literalReader) push() {
	depth := len(r.open)
	if depth == cap(r.open) {
		r.open = append(r.open, bracket{})
	}
	r.open = r.open[:depth+1]
	b := r.top()
	*b = bracket{ // with the memory of the last one at this depth
		char: r.char, start: r.offset, owner: -1, before: r.out.total, listed: true,
		key: b.key[:0], members: b.members[:0], names: b.names[:0], record: b.record, cells: b.cells, rows: b.rows,
	}
	b.record.reset()
	b.cells.reset(r.at)
	b.rows.reset()
	if r.char == '{' {
		b.owner = depth
	}
	if depth > 0 {
		r.inherit(b, &r.open[depth-1])
	}
	if r.char == '{' {
		b.scope = &scope{parent: b.scope}
	}
	if b.owner == depth {
		b.record.scope = b.scope
	} else if b.owner >= 0 {
		b.held = len(r.open[b.owner].record.finds)
	}
}

func (r *literalReader) inherit(b, parent *bracket) {
	isObject := b.char == '{'
	b.scope, b.played = parent.scope, parent.played
	switch as := parent.valueRole(); {
	case as == keys.Played && isObject:
		b.played = true
	case as >= keys.Solution, isObject && parent.keyRole == keys.Puzzle, parent.played && !isObject:
		b.role, b.owner = as, parent.owner
	}
	b.listed = !parent.keyed && (parent.listed || parent.before != r.out.total) || b.char == '[' && parent.keyRole == keys.Puzzle
}

func (r *literalReader) pop() {
	b := r.top()
	text := stretch{b.start, r.src.offset()}
	isSigned := r.readSignature(b, text)
	isRecord := b.owner == len(r.open)-1
	isPuzzlePart := !isRecord && b.hadGrid && b.role < keys.Solution // as in {"puzzle": {"grid": ...}}
	if !isSigned && (isRecord && (!b.record.isEmpty() || b.listed) || isPuzzlePart || b.before != r.out.total) {
		r.weighMembers(b)
	}
	if isRecord && b.scope.heaviest().Weight == keys.Rule {
		source, _ := r.src.between(text.start, text.end)
		b.scope.text = string(source)
	}
	r.open = r.open[:len(r.open)-1]
	if isRecord {
		r.closeRecord(b)
	}
	isGrid := isSigned || r.readList(b)
	if len(r.open) > 0 {
		top := r.top()
		top.hasGrid = top.hasGrid || b.hasGrid && !b.keyed || b.hadGrid && !isRecord || b.before != r.out.total && top.keyRole != keys.Aside
		top.cells.add(0, false, b.cells.at, []byte{b.char})
		top.endMember(text)
		return
	}
	if !isGrid && !b.hasGrid && !b.hadGrid && b.before == r.out.total && (len(r.label) > 0 || !b.keyed) {
		r.noteLiteral(text, b.cells.at.Line)
	}
}

// noteLiteral weighs a whole literal that has no grid, and so stands between those of the text.
func (r *literalReader) noteLiteral(text stretch, line int) {
	name := cmp.Or(string(r.label), "a list")
	value, _ := r.src.between(text.start, text.end)
	if n := keys.Weigh([]byte(name), value); n.Weight != keys.Harmless && !keys.NamesRule(name) { // begin has noted those
		r.out.noteBetween(note{n, line, true}, false)
	}
}

// readList takes a closed bracket as a grid or a map, and reports whether it is one, or as a row.
func (r *literalReader) readList(b *bracket) bool {
	grids, side := r.values.grids, r.values.side
	isNamed := len(r.open) == 0 || r.top().keyRole == keys.Puzzle
	isLong := b.cells.items >= shortestMiss(side) || isNamed && b.cells.items >= side && b.char == '['
	f, isGrid := b.rows.find(b.cells.at, grids)
	switch {
	case isGrid:
	case b.cells.firstBad > 0 && IsLayout(numbered(b.cells.labels, side)):
		f, isGrid = Map(numbered(b.cells.labels, side), b.cells.at.Line), true
	case b.cells.isMostlyCells() && isLong:
		f, isGrid = b.cells.grid(grids), true
	case len(r.open) == 0:
	case !r.top().keyed:
		r.top().rows.addList(&b.cells, side)
	case b.before == r.out.total && (r.top().expectsGrid() || b.char == '[' && (b.cells.items == side || b.cells.items == side*side)):
		r.missPuzzle([]byte{b.char, '.', '.', '.', closerOf(b.char)}, b.cells.at)
	}
	if isGrid {
		f.Tall = r.at.Line != b.cells.at.Line
		r.addGrid(f)
	}
	return isGrid
}

// outerRecord returns the innermost open bracket that is a record, or nil.
func (r *literalReader) outerRecord() *bracket {
	for i := len(r.open) - 1; i >= 0; i-- {
		if r.open[i].owner == i {
			return &r.open[i]
		}
	}
	return nil
}

// closeRecord passes on an object's puzzles. A game's state goes to the object round it, to
// be skipped if that has puzzles, as an app's backup does. So does a map that has no grid.
func (r *literalReader) closeRecord(b *bracket) {
	outer, hasState := r.outerRecord(), b.record.played
	hasNoPuzzle := len(b.record.finds) == 0 && !b.record.gave && !b.record.lacksPuzzle()
	switch n := b.scope.heaviest(); {
	case hasNoPuzzle && b.record.layout != nil && outer != nil && !b.listed:
		outer.record.add(*b.record.layout, r.out)
		r.top().hasGrid = true
	case hasNoPuzzle && b.record.layout == nil && n.Weight > keys.Unread && !b.record.reported:
		r.passOn()
		f := Failure(furtherRules(n), r.format)
		f.Text, f.scope = b.scope.text, &scope{parent: b.scope.parent}
		r.out.add(&f)
	case outer != nil && (b.played || hasState && !b.record.holds):
		r.passState(b, outer, hasState)
	default:
		if b.record.holds {
			r.passOn()
		}
		b.record.close(r.format, r.out)
	}
}

func (r *literalReader) passState(b, outer *bracket, hasState bool) {
	own := sequence{grids: r.values.grids}
	b.record.close(r.format, &own)
	for _, f := range own.queue {
		if (f.Role == keys.Puzzle || hasState && f.Role <= keys.Board) && f.Err == nil && !isFull(f.Cells) {
			f.Role = keys.Board
		} else if f.Role != keys.Solution {
			f.Role = keys.Played
		}
		outer.record.add(f, r.out)
	}
	r.top().hasGrid = r.top().hasGrid || len(own.queue) > 0
}

// passOn is called before a puzzle leaves from within the open brackets.
func (r *literalReader) passOn() {
	for i := range r.open {
		r.open[i].record.giveWay(r.out)
	}
}

func (r *literalReader) addGrid(f Find) {
	f.Format, f.loose = r.format, !r.isInRecord()
	if len(r.open) == 0 {
		r.out.add(&f)
		return
	}
	top := r.top()
	f.Role = top.valueRole()
	f.Vague = f.Vague && f.Role != keys.Puzzle
	f.spotMap()
	top.hasGrid = top.hasGrid || f.standsForItself()
	if top.owner >= 0 {
		r.open[top.owner].record.add(f, r.out)
		return
	}
	if f.isMap && r.outerRecord() != nil {
		r.outerRecord().record.add(f, r.out)
		return
	}
	if f.isPuzzle() {
		r.passOn()
	}
	f.within(top.scope)
	r.out.add(&f)
}
