package scan

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/scan/keys"
)

// opensXML finds the start of an XML document in the head of a line.
func opensXML(head []byte) (start int, ok bool) {
	text := bytes.TrimLeft(head, " \t")
	return len(head) - len(text), bytes.HasPrefix(text, []byte("<?xml")) || bytes.HasPrefix(text, []byte("<opensudoku"))
}

// An xmlReader reads one document. OpenSudoku keeps a puzzle in the attribute
// "data" of each <game>; any other attribute or text may have one too, and so may
// elements with a row each.
type xmlReader struct {
	input   *xmlInput
	decoder *xml.Decoder
	values  *valueReader
	out     *sequence
	record  record // of the token
	open    []element
	text    Line
}

type element struct {
	name   []byte
	role   keys.Role
	at     Position
	scope  *scope
	before int     // puzzles that had been passed on when it opened
	filled bool    // it has attributes or children
	spoke  bool    // it has text
	rows   rowList // the texts of its children
}

func newXMLReader(src *source, values *valueReader, out *sequence) *xmlReader {
	input := &xmlInput{src: src}
	decoder := xml.NewDecoder(input)
	decoder.Entity = xml.HTMLEntity
	// The text is decoded already, whatever the document declares.
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	return &xmlReader{input: input, decoder: decoder, values: values, out: out}
}

func (r *xmlReader) isInRecord() bool { return len(r.open) > 0 }

// settle has nothing to do, since each attribute and text is weighed as it comes.
func (*xmlReader) settle() {}

func (r *xmlReader) top() *element { return &r.open[len(r.open)-1] }

func (r *xmlReader) step() progress {
	at := OnLine(r.input.src.position().Line)
	if r.input.length <= maxLength { // the decoder reports a cut text one token late
		r.input.length = 0
	}
	token, err := r.decoder.Token()
	if err != nil {
		r.report(err)
		return lost
	}
	switch token := token.(type) {
	case xml.StartElement:
		if len(r.open) == maxDepth {
			r.out.fail(tooDeep(at), Other)
			return lost
		}
		r.push(token, at)
	case xml.CharData:
		r.readText(bytes.TrimSpace(token), at)
	case xml.EndElement:
		r.pop()
		if len(r.open) == 0 {
			return finished
		}
	}
	return goOn
}

// closeRecord passes on the grids of a token. Its maps stay in the element's scope.
func (r *xmlReader) closeRecord() {
	r.record.layout = nil
	if r.record.absent != nil {
		r.record.absent.Column = 0
	}
	for i := range r.record.finds {
		if err := r.record.finds[i].Err; err != nil {
			err.Column = 0 // encoding/xml does not say where a value began
		}
	}
	r.record.close(Other, r.out)
}

func (r *xmlReader) push(start xml.StartElement, at Position) {
	name := []byte(start.Name.Local)
	e := element{name: name, role: keys.RoleOf(name), at: at, scope: &scope{}, before: r.out.total, filled: len(start.Attr) > 0}
	if len(r.open) > 0 {
		r.top().filled, e.scope.parent = true, r.top().scope
	}
	r.open, r.record.scope = append(r.open, e), e.scope
	for _, attribute := range start.Attr {
		key, value := []byte(attribute.Name.Local), []byte(attribute.Value)
		as := keys.RoleOf(key)
		if start.Name.Local == "game" && (string(key) == "data" || string(key) == "cells_data") {
			as = keys.Puzzle // as OpenSudoku has it
		} else if as == keys.Puzzle && len(value) <= min(longestLabel, r.values.side*r.values.side-1) {
			as = keys.Unnamed // an id
		}
		hasGrid := r.values.addValue(&r.record, value, at, as, Other, r.out)
		e.scope.weigh(key, value, hasGrid, at.Line, r.out)
	}
	r.closeRecord()
}

// readText takes an element's text as a puzzle or a map, or as a row of its parent.
func (r *xmlReader) readText(text []byte, at Position) {
	if len(r.open) == 0 || len(text) == 0 {
		return
	}
	e, as := r.top(), keys.Unnamed
	e.spoke = true
	if string(e.name) == "puzzle" {
		as = keys.Puzzle
	} else if e.role >= keys.Aside {
		as = keys.Aside
	}
	r.record.scope, r.record.gave = e.scope, as == keys.Aside
	hasGrid := r.values.addValue(&r.record, text, at, as, Other, r.out)
	e.scope.weigh(e.name, text, hasGrid, at.Line, r.out)
	if len(r.open) > 1 && !hasGrid {
		r.text.set(text, at)
		r.open[len(r.open)-2].rows.addText(&r.text, r.values.grids)
	}
	r.closeRecord()
}

// pop closes an element. If it had no puzzle, what it had stands beside those of its parent.
func (r *xmlReader) pop() {
	e := r.top()
	r.record.scope, r.record.gave = e.scope, e.role >= keys.Aside
	if f, ok := e.rows.find(e.at, r.values.grids); ok && !f.Vague { // fewer rows are ids or dates
		f.Role = e.role
		r.record.add(f, r.out)
	}
	r.closeRecord()
	isSwitch := !e.spoke && !bytes.HasSuffix(e.name, []byte("s")) // as <diagonal/> is, while <cages/> is an empty list
	if (e.filled || isSwitch) && keys.NamesRule(string(e.name)) {
		n := note{Note: keys.Weigh(e.name, []byte("true")), line: e.at.Line}
		if !e.filled {
			n = n.weakened()
		}
		e.scope.add(n, r.out)
	}
	r.open = r.open[:len(r.open)-1]
	switch n := e.scope.heaviest(); {
	case e.before != r.out.total:
	case len(r.open) > 0:
		r.top().scope.absorb(e.scope, e.at.Line, r.out)
	case n.Weight > keys.Unread:
		r.out.fail(furtherRules(n), Other)
	}
}

func (r *xmlReader) report(err error) {
	line := r.input.src.position().Line
	var syntax *xml.SyntaxError
	switch {
	case r.input.src.failed() && errors.Is(err, r.input.src.err):
	case r.input.length > maxLength:
		r.out.fail(tooLong(line, "the XML token"), Other)
	case errors.Is(err, io.EOF), errors.As(err, &syntax) && syntax.Msg == "unexpected EOF":
		r.out.fail(OnLine(line).Errorf("XML ends early, before its elements are closed"), Other)
	case syntax != nil:
		r.out.fail(OnLine(line).Errorf("bad XML: %.200s", syntax.Msg), Other)
	default:
		r.out.fail(OnLine(line).Errorf("bad XML: %.200s", err), Other)
	}
}

// An xmlInput gives the decoder one byte at a time, so that it reads no further
// than it must. It bounds each token, and mends bytes that are not UTF-8.
type xmlInput struct {
	src     *source
	length  int // of the current token
	pending []byte
	char    [utf8.UTFMax]byte
}

func (in *xmlInput) ReadByte() (byte, error) {
	in.length++
	if in.length > maxLength {
		return 0, io.ErrShortBuffer
	}
	if len(in.pending) == 0 {
		char := in.src.readChar()
		if char == endOfText {
			return 0, in.src.err
		}
		in.pending = utf8.AppendRune(in.char[:0], char)
	}
	b := in.pending[0]
	in.pending = in.pending[1:]
	return b, nil
}

func (in *xmlInput) Read(p []byte) (n int, err error) {
	if len(p) > 0 {
		p[0], err = in.ReadByte()
		if err == nil {
			n = 1
		}
	}
	return n, err
}
