// Package page holds a daily Sudoku for the browser, in plain JavaScript with no build
// step. It has no Sudoku logic: it sends the requests of package bridge through engine.js,
// and draws the replies. examples/backend serves it, and examples/offline replaces that one
// file to run it on WebAssembly.
//
// Its scripts are no modules, since browsers refuse those in a page opened from a disk.
package page

import (
	"embed"
	"io/fs"
)

//go:embed files
var embedded embed.FS

// Files has index.html and all that it loads.
var Files, _ = fs.Sub(embedded, "files") // it fails only on a malformed name
