package scan

import (
	"bytes"

	"github.com/sudoku/sudoku/internal/scan/keys"
)

// An object's members are remembered as stretches of the source until it closes. Only then
// is it known whether it has a signature, or a grid beside which the others must be weighed.

type member struct {
	key     Span // of the bracket's names
	value   stretch
	line    int
	hasGrid bool
}

func (b *bracket) keyOf(m member) []byte { return b.names[m.key.Start:m.key.End] }

func (b *bracket) beginMember(key []byte, line int) {
	b.key, b.keyRole, b.keyLine, b.keyed, b.hasGrid = append(b.key[:0], key...), keys.RoleOf(key), line, true, false
}

func (b *bracket) endMember(value stretch) {
	if len(b.key) == 0 {
		return
	}
	start := len(b.names)
	b.names = append(b.names, b.key...)
	b.members = append(b.members, member{Span{start, len(b.names)}, value, b.keyLine, b.hasGrid})
	b.key, b.keyRole, b.hadGrid = b.key[:0], keys.Unnamed, b.hadGrid || b.hasGrid
}

// skimMember reports whether the bracket just read opens a value that only a signature's
// decoder needs to read, and passes that if so.
func (r *literalReader) skimMember() bool {
	if len(r.open) == 0 || len(r.top().key) == 0 {
		return false
	}
	top := r.top()
	begins := func(start objectStarter) bool {
		return string(top.key) == start.key && r.char == start.value[0] && r.isAhead(start.value[1:])
	}
	skims := top.signed && top.keyRole != keys.Puzzle
	for _, start := range objectStarters {
		if !skims && begins(start) {
			skims, top.signed = true, start.signs
		}
	}
	start, shortest := r.offset, 0
	if !skims && r.mayBeRules() {
		skims, shortest = true, 2*maxLength
	}
	if !skims || !r.skim(maxDepth-len(r.open), shortest) {
		return false
	}
	top.endMember(stretch{start, r.src.offset()})
	return true
}

// mayBeRules reports whether the open member is named as rules, or is one of Sudoku Maker's. A
// short one may be a map. To read a huge one by tokens would only delay its refusal.
func (r *literalReader) mayBeRules() bool {
	if keys.ListsRules(r.top().key) {
		return true
	}
	outer := &r.open[max(len(r.open)-2, 0)]
	return string(outer.key) == "puzzle" && r.valueOf(outer, "formatVersion") != nil
}

// weighMembers notes the members that have no grid.
func (r *literalReader) weighMembers(b *bracket) {
	for _, m := range b.members {
		value, kept := r.src.between(m.value.start, m.value.end)
		if !kept {
			value = []byte("[0]")
		}
		if b.owner >= 0 {
			r.open[b.owner].scope.weigh(b.keyOf(m), value, m.hasGrid, m.line, r.out)
		}
	}
	b.members, b.names = b.members[:0], b.names[:0]
}

// settle weighs what the open objects have so far, and lets go of their text. Once puzzles
// have been yielded from within them, they are collections, of any size.
func (r *literalReader) settle() {
	for i := range r.open {
		b := &r.open[i]
		r.weighMembers(b)
		if b.owner >= 0 && i < len(r.open)-1 && keys.NamesRule(string(b.key)) {
			r.open[b.owner].scope.weigh(b.key, []byte("true"), false, b.keyLine, r.out)
		}
	}
	r.src.kept = r.src.offset()
	if r.heldKind != endToken {
		r.src.kept = r.heldText.start
	}
}

// readSignature puts an object that has a signature in place of all that it held, and
// reports whether it has one.
func (r *literalReader) readSignature(b *bracket, whole stretch) bool {
	if !b.keyed || b.role == keys.Solution || b.owner < 0 {
		return false
	}
	text, kept := r.src.between(whole.start, whole.end)
	f := Find{Line: b.cells.at.Line, Column: b.cells.at.Column, Format: JSON, Role: max(b.role, keys.Puzzle)}
	owner := &r.open[b.owner].record
	if kept {
		f.Signature = signatureOf(func(key string) []byte { return r.valueOf(b, key) }, owner.layout != nil)
	}
	switch {
	case b.before != r.out.total && f.Signature != FPuzzles && f.Signature != Maker:
		return false // a collection
	case !kept && whole.end-whole.start > maxObject:
		f.Err = objectTooLong(f.Line)
	case f.Signature == Bare:
		return false
	default:
		r.describe(&f, b, text)
	}
	r.out.retract(b.scope)
	if b.owner == len(r.open)-1 {
		owner.layout, owner.scope.layout, owner.gave = nil, nil, false
	} else {
		r.open[len(r.open)-2].hasGrid = true
	}
	owner.replace(b.held, f, r.out)
	return true
}

func objectTooLong(line int) *Error {
	return OnLine(line).Errorf("the object is longer than the limit of %d bytes", maxObject)
}

// describe gives f the text and the members of its object. In package variant's own JSON,
// another program's keys are weighed as they are beside any grid.
func (r *literalReader) describe(f *Find, b *bracket, text []byte) {
	f.Text, f.Members = string(text), make([]Member, len(b.members))
	names := string(b.names)
	for i, m := range b.members {
		f.Members[i] = Member{names[m.key.Start:m.key.End], f.Text[m.value.start-b.start : m.value.end-b.start]}
		if f.Signature != Variant || isVariantKey(f.Members[i].Key) {
			continue
		}
		if f.scope == nil {
			f.scope = &scope{}
		}
		f.scope.weigh(b.keyOf(m), []byte(f.Members[i].Value), m.hasGrid, m.line, r.out)
	}
}

// valueOf returns the text of a member, or nil if there is none, or it is null.
func (r *literalReader) valueOf(b *bracket, key string) []byte {
	for _, m := range b.members {
		if string(b.keyOf(m)) == key {
			if value, _ := r.src.between(m.value.start, m.value.end); !bytes.Equal(value, []byte("null")) {
				return value
			}
		}
	}
	return nil
}
