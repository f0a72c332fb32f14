module github.com/sudoku/sudoku/examples/sqlite

go 1.25.0

require (
	github.com/mattn/go-sqlite3 v1.14.53
	github.com/sudoku/sudoku v0.0.0
)

require golang.org/x/sys v0.47.0 // indirect

replace github.com/sudoku/sudoku => ../..
