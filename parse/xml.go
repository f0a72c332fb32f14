package parse

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"unicode/utf8"
)

// opensXML finds the start of an XML document in the head of a line.
func opensXML(head []byte) (start int, ok bool) {
	text := bytes.TrimLeft(head, " \t")
	return len(head) - len(text), bytes.HasPrefix(text, []byte("<?xml")) || bytes.HasPrefix(text, []byte("<opensudoku"))
}

// An xmlReader reads one document. OpenSudoku keeps a puzzle in the attribute
// "data" of each <game>; any other attribute or text may have one too, and so may
// nine elements with a row each.
type xmlReader struct {
	input   *xmlInput
	decoder *xml.Decoder
	scanner *lineScanner
	out     *results
	record  record
	open    []element
	text    textLine
	rows    rowSplitter
}

type element struct {
	name string
	role role
	at   position
	rows rowList // the texts of its children
}

func newXMLReader(src *source, scanner *lineScanner, out *results) *xmlReader {
	input := &xmlInput{src: src}
	decoder := xml.NewDecoder(input)
	decoder.Entity = xml.HTMLEntity
	// The text is decoded already, whatever the document declares.
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	return &xmlReader{input: input, decoder: decoder, scanner: scanner, out: out}
}

func (r *xmlReader) step() progress {
	at := position{line: r.input.src.position().line}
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
		r.open = append(r.open, element{name: token.Name.Local, role: roleOf([]byte(token.Name.Local)), at: at})
		r.readAttributes(token, at)
	case xml.CharData:
		r.readText(token, at)
	case xml.EndElement:
		// Fewer rows are ids or dates.
		if closed := &r.open[len(r.open)-1]; closed.rows.isGrid() && closed.rows.rows >= 6 && closed.role < roleAside {
			f := closed.rows.grid(closed.at)
			f.role = closed.role
			r.record.add(f, r.out)
		}
		r.open = r.open[:len(r.open)-1]
	}
	var own results
	r.record.close(Other, &own)
	for _, f := range own.queue {
		if f.err != nil {
			f.err.Column = 0 // encoding/xml does not say where a value began
		}
		r.out.add(&f)
	}
	if _, ok := token.(xml.EndElement); ok && len(r.open) == 0 {
		return finished
	}
	return goOn
}

// readText takes an element's text as a puzzle, or as a row of its parent.
func (r *xmlReader) readText(text []byte, at position) {
	n, trimmed := len(r.open), bytes.TrimSpace(text)
	if n == 0 || len(trimmed) == 0 || r.open[n-1].role >= roleAside {
		return
	}
	as := unnamed
	if r.open[n-1].name == "puzzle" {
		as = rolePuzzle
	}
	if r.scanner.addValue(&r.record, trimmed, at, as, Other, r.out); n > 1 && r.record.isEmpty() {
		r.text.set(trimmed, at)
		r.open[n-2].rows.addText(&r.text, &r.rows)
	}
}

func (r *xmlReader) report(err error) {
	line := r.input.src.position().line
	var syntax *xml.SyntaxError
	switch {
	case r.input.src.failed() && errors.Is(err, r.input.src.err):
	case r.input.length > maxLength:
		r.out.fail(tooLong(line, "the XML token"), Other)
	case errors.Is(err, io.EOF), errors.As(err, &syntax) && syntax.Msg == "unexpected EOF":
		r.out.fail(errorAt(line, 0, "XML ends early, before its elements are closed"), Other)
	case syntax != nil:
		r.out.fail(errorAt(line, 0, "bad XML: %.200s", syntax.Msg), Other)
	default:
		r.out.fail(errorAt(line, 0, "bad XML: %.200s", err), Other)
	}
}

func (r *xmlReader) readAttributes(element xml.StartElement, at position) {
	for _, attribute := range element.Attr {
		as := roleOf([]byte(attribute.Name.Local))
		if isOpenSudokuGame(element.Name.Local, attribute.Name.Local) {
			as = rolePuzzle
		} else if as == rolePuzzle && len(attribute.Value) < shortestRun {
			continue
		}
		r.scanner.addValue(&r.record, []byte(attribute.Value), at, as, Other, r.out)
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
	if in.length++; in.length > maxLength {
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
		if p[0], err = in.ReadByte(); err == nil {
			n = 1
		}
	}
	return n, err
}
