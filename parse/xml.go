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
// "data" of each <game>; any other attribute or text may have one too.
type xmlReader struct {
	input   *xmlInput
	decoder *xml.Decoder
	scanner *lineScanner
	out     *results
	record  record
	roles   []role // of the open elements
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
		if len(r.roles) == maxDepth {
			r.out.fail(tooDeep(at), Other)
			return lost
		}
		r.roles = append(r.roles, roleOf([]byte(token.Name.Local)))
		r.readAttributes(token, at)
	case xml.CharData:
		if len(r.roles) > 0 && r.roles[len(r.roles)-1] != roleAside {
			r.scanner.addValue(&r.record, bytes.TrimSpace(token), at, unnamed, Other, r.out)
		}
	case xml.EndElement:
		if r.roles = r.roles[:len(r.roles)-1]; len(r.roles) == 0 {
			return finished
		}
	}
	for i := range r.record.finds {
		if err := r.record.finds[i].err; err != nil {
			err.Column = 0 // encoding/xml does not say where a value began
		}
	}
	r.record.close(Other, r.out)
	return goOn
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
			if isNumber([]byte(attribute.Value)) && len(attribute.Value) < shortestRun { // elsewhere it would be an id
				r.record.add(failure(wrongSize(at, len(attribute.Value)), Other), r.out)
			}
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
