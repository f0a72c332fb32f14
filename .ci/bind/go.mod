module github.com/sudoku/sudoku/.ci/bind

go 1.26.0

tool golang.org/x/mobile/cmd/gobind

require github.com/sudoku/sudoku v0.0.0

require (
	golang.org/x/mobile v0.0.0-20261202152028-1141fba19917 // indirect
	golang.org/x/mod v0.43.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/tools v0.53.0 // indirect
)

replace github.com/sudoku/sudoku => ../..
