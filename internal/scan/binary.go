package scan

import "bytes"

// magicNumbers are the first bytes of files that are mistaken for puzzle text.
var magicNumbers = [...]struct{ prefix, cause string }{
	{"\x1f\x8b", "binary data (gzip), not text; unpack it first"},
	{"PK\x03\x04", "binary data (a zip archive, or a spreadsheet), not text; unpack it, or save it as CSV"},
	{"\xd0\xcf\x11\xe0", "binary data (an Office file), not text; save it as CSV"},
	{"\x89PNG", "binary data (a PNG picture), not text"},
	{"\xff\xd8\xff", "binary data (a JPEG picture), not text"},
	{"%PDF-", "binary data (PDF), not text"},
	{"version https://git-lfs.", "no puzzle: this is a Git LFS pointer, not the data; run git lfs pull"},
}

// notText says why a line shows that its file has no text to read, or is nil.
func notText(l *Line) *Error {
	at := OnLine(l.Start.Line)
	if at.Line == 1 {
		for _, magic := range magicNumbers {
			if bytes.HasPrefix(l.raw, []byte(magic.prefix)) {
				return at.Errorf("%s", magic.cause)
			}
		}
	}
	switch {
	case !l.binary:
		return nil
	case 2*bytes.Count(l.raw, []byte{0})+1 >= len(l.raw): // ASCII has a zero in every other byte
		return at.Errorf("binary data, or UTF-16 without a byte-order mark; save it as UTF-8")
	}
	return at.Errorf("binary data, not text")
}
