// Package format reads and writes puzzles of any size and rules, as files and links.
//
// A [Reader] needs no format flag for these forms, also mixed in one input and
// among titles and comments:
//
//   - the JSON of [variant.Puzzle], and f-puzzles JSON: alone, in lists or as JSON Lines
//   - links to f-puzzles.com, SudokuPad's "fpuz" links, and their bare payloads
//   - the long and the short killer string, and jigsaw strings
//   - the game ids of Simon Tatham's Solo
//   - pencil-mark puzzles, or Sukaku
//   - classic puzzles, in every form that package [parse] reads
//
// A bare grid of another size than 9x9 needs [Reader.Size].
//
// No rule is ever dropped. One that is unknown is an error, drawings that may stand
// for one are told by [Reader.Warnings], and a [Writer] refuses a puzzle that its
// [Form] cannot hold. Nothing is fetched, so a short link that only names a puzzle
// on a server is an error.
//
// Text is UTF-8, or UTF-16 with a byte-order mark, with any line end. A link may
// unpack to 4,194,304 characters, and a puzzle must be within the limits of package
// [variant].
//
// The file docs/variant-formats.md shows each form, and the rules for ambiguous cases.
package format
