// Package format reads and writes puzzles of any size and rules, as files and links.
//
// A [Reader] needs no format flag for these forms, also mixed in one input and
// among titles and comments:
//
//   - the JSON of [variant.Puzzle], and f-puzzles JSON: alone, in lists or as JSON Lines
//   - links to f-puzzles.com, SudokuPad's "fpuz" links, and their bare payloads
//   - Sudoku Maker's links and files, and puzz.link's URLs
//   - the long and the short killer string, and jigsaw strings
//   - the game ids of Simon Tatham's Solo
//   - pencil-mark puzzles, or Sukaku
//   - grids in every form that package [parse] reads, with any map of regions beside them
//
// A bare grid of another size than 9x9 needs [Reader.Size].
//
// No rule is ever dropped. A word that names a rule is read or refused. Anything else
// that may be one, such as a drawing, is named in the puzzle's Unread, and a search then
// fails unless the known rules leave one solution. The rest of an f-puzzles file is kept
// in Extra. A [Writer] puts that back, and refuses a puzzle that its [Form] cannot hold.
// Nothing is fetched, so a short link that only names a puzzle
// on a server is an error.
//
// Text is UTF-8, or UTF-16 with a byte-order mark, with any line end. A link may
// unpack to 4,194,304 characters, and a puzzle must be within the limits of package
// [variant].
//
// The file docs/files.md shows each form, and the rules for ambiguous cases.
package format
