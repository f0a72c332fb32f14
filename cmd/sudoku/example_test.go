package main

import (
	"context"
	"os"
	"strings"
)

// This is "sudoku count -limit 10" on a draft and on the empty grid.
func Example() {
	execute(context.Background(), []string{"count", "-limit", "10"}, strings.NewReader(lines(twofold, empty)), os.Stdout, os.Stderr)
	// Output:
	// 2
	// 10
}
