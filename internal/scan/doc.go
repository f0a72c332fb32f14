// Package scan finds the puzzles in a text, for packages parse and variant/format. It
// knows no size, and no rule. Input flows one way:
//
//	text -> container -> a value with a role -> a signature, or a grid reader -> sifting
//
// A [Scanner] hands each line to a container: plain lines (text.go), a table (csv.go),
// a literal of JSON or source code (json.go), an XML document or a passage of markup.
// The container cuts it into values, and package keys says what role their names give them.
//
// A value with a [Signature], such as a link, describes itself. It is passed on as text,
// for the caller to decode. Any other is offered to the caller's [GridReader], which
// knows how cells are written at one size. Either way the outcome is a [Find].
//
// Sifting then tells puzzles from what only looks like them. A record sets aside the
// solutions and players' boards beside a puzzle, and the sequence those that follow it.
// Whatever else stands beside a grid is noted in its scope: a map of regions becomes the
// puzzle's Layout, a word that names a rule an error, and all that may be a rule its Unread.
//
// The containers work in small steps, so that a puzzle is yielded before more input is
// waited for, unless what follows may still change it.
package scan
