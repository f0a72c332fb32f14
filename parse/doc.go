// Package parse reads Sudoku puzzles as people save them, and writes them.
//
// A [Reader] needs no format flag. It knows these families, also mixed in one
// input and among titles, comments and prose:
//
//   - one puzzle to a line, with ids, ratings, comments or a solution beside it
//   - nine rows, bare, spaced or framed: forums, judges, .sdk and .ss files,
//     qqwing, Markdown tables and spreadsheets
//   - pencil-mark grids, .sdx files and HoDoKu lines
//   - CSV and TSV with a puzzle to a record
//   - JSON, JSON Lines and list literals from source code
//   - XML, HTML tables and LaTeX
//   - classic puzzles of OpenSudoku, f-puzzles, Solo and SudokuWiki
//
// A puzzle that describes further rules or another size is an error; package
// variant/format reads it. Whatever else may be a rule, such as a drawing or a list
// of cells, is harmless only beside a grid with one solution: see [Reader.IgnoreUnread].
//
// Text is UTF-8, or UTF-16 with a byte-order mark, with any line end. An empty
// cell is one of ". 0 _ * x - ?". Only givens count: pencil marks and digits
// that a player has placed read as empty cells. A puzzle need not be solvable,
// or even valid.
//
// A full grid is skipped as a solution when it extends a puzzle in the same
// record, or one directly before it that is neither empty nor full. A record's
// solution that does not fit its puzzle is an error.
//
// Every row is counted, so a near miss gives an [*Error] with its line and
// cause, and not another puzzle. A line, record or string may have 1 MiB, and
// lists and elements may nest 64 deep. Within these limits reading takes linear
// time and constant memory, also for one large JSON array or XML file.
//
// The file docs/files.md shows each family, the rules for ambiguous cases, and
// the damage that can go unnoticed.
package parse
