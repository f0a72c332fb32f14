// Offline writes the page of examples/backend into a folder, on a WebAssembly build of package bridge. Its
// index.html then needs no server: open it from the disk, or put the folder on any host of static files.
//
//	go run ./examples/offline site
//
// Whoever has the folder can make any day's puzzle, so never give it the seed of a backend.
//
// For a page of your own, the folder also has bridge.wasm and Go's wasm_exec.js, which loads it.
package main

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/sudoku/sudoku/examples/page"
)

//go:embed engine.js
var engine []byte

func main() {
	log.SetFlags(0)
	seed := flag.Uint64("seed", 0, "picks the puzzles; it is in the page, for all to read")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: offline [-seed N] FOLDER")
	}
	if err := write(flag.Arg(0), *seed); err != nil {
		log.Fatal(err)
	}
	fmt.Println("open", filepath.Join(flag.Arg(0), "index.html"))
}

// write replaces the files of an earlier run, and nobody else's.
func write(folder string, seed uint64) error {
	if others, _ := os.ReadDir(folder); len(others) > 0 {
		if earlier, _ := os.ReadFile(filepath.Join(folder, "engine.js")); !bytes.HasPrefix(earlier, []byte(opening)) {
			return fmt.Errorf("%s has other files: name a new or an empty folder", folder)
		}
	}
	files, err := build(seed)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

const opening = "const packed = "

// build returns the folder's files by their names.
func build(seed uint64) (map[string][]byte, error) {
	wasm, runtime, err := compile()
	if err != nil {
		return nil, err
	}
	if wasm, err = mergeData(wasm); err != nil {
		return nil, err
	}
	var gzipped bytes.Buffer // a Buffer takes all, so nothing here fails
	zip, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression)
	_, _ = zip.Write(wasm)
	_ = zip.Close()
	packed, _ := json.Marshal(struct {
		Seed        uint64 `json:"seed,string"`
		Runtime     string `json:"runtime"`
		GzippedWasm []byte `json:"gzippedWasm"`
	}{seed, string(runtime), gzipped.Bytes()})

	files := map[string][]byte{}
	names, _ := fs.Glob(page.Files, "*") // they are embedded
	for _, name := range names {
		files[name], _ = fs.ReadFile(page.Files, name)
	}
	files["engine.js"] = fmt.Appendf(nil, "%s%s;\n%s", opening, packed, engine)
	files["bridge.wasm"], files["wasm_exec.js"] = wasm, runtime
	return files, nil
}

// compile returns the program, and the script that runs what this version of Go compiles.
func compile() (wasm, runtime []byte, err error) {
	scratch, err := os.MkdirTemp("", "offline")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // the system clears what stays
	program := filepath.Join(scratch, "bridge.wasm")

	// With no inlining (-l) the download is a tenth smaller.
	const source = "github.com/sudoku/sudoku/examples/offline/wasm"
	command := exec.Command("go", "build", "-trimpath", "-gcflags=all=-l", "-ldflags=-s -w", "-o", program, source)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := command.Run(); err != nil {
		return nil, nil, fmt.Errorf("go build: %w", err)
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, nil, fmt.Errorf("go env: %w", err)
	}
	if runtime, err = os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, nil, err
	}
	wasm, err = os.ReadFile(program)
	return wasm, runtime, err
}
