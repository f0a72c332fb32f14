package checks_test

// This file runs the manual. A page's blocks run in order, in a folder of its own that
// has a copy of testdata, so a later block can use the files of an earlier one.
//
//	sh       Commands that must succeed.
//	console  Commands after "$ ", and what they print, with "…" for a part of a line.
//	go       A program, or the body of a function with a context ctx that returns an error.
//	         It prints the comments that follow its calls of Println.
//
// Each picture under docs must come out of some page's commands, under the same name.
// To add one, make an empty file there and run the test with -update.

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"image/png"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/tools/imports"
)

var update = flag.Bool("update", false, "replace the pictures under docs by what their commands draw")

// A workshop has what the examples of all pages share.
type workshop struct {
	clone     string   // the repository
	bin       string   // the folder of the command, and of a go.work that names the clone
	imports   string   // a declaration with every public package
	elsewhere []string // the lines of the scripts that CI runs
}

func newWorkshop(t *testing.T) workshop {
	t.Helper()
	clone, err := filepath.Abs(top)
	if err != nil {
		t.Fatal(err)
	}
	w := workshop{clone: clone, bin: t.TempDir()}
	w.build(t, "./cmd/sudoku", filepath.Join(w.bin, "sudoku"))
	if output, err := exec.Command("go", "-C", w.bin, "work", "init", clone).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, p := range load(t, 0) {
		if isPublic(p.PkgPath) {
			w.imports += fmt.Sprintf("import %q\n", p.PkgPath)
		}
	}
	for line := range strings.Lines(read(t, "../run") + read(t, "../install")) {
		w.elsewhere = append(w.elsewhere, strings.TrimPrefix(strings.TrimSpace(line), "SUDOKU_LONG=1 "))
	}
	return w
}

func (w workshop) build(t *testing.T, source, program string) {
	t.Helper()
	if output, err := exec.Command("go", "-C", w.clone, "build", "-o", program, source).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

// prelude finds a command's packages in the clone, and does not build sudoku again.
const prelude = `go() { if [ "$1 $2" = "run ./cmd/sudoku" ]; then sudoku "${@:3}"; else command go "${@/#.\//$CLONE/}"; fi; }
`

// shell runs a script, and returns all that it printed. A server that it starts gets a
// free port in place of the manual's, and ends with it.
func (w workshop) shell(t *testing.T, folder, script string) (string, error) {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "output")) // a server would hold a pipe open
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	bash := exec.CommandContext(ctx, "bash", "-c", prelude+strings.ReplaceAll(script, "localhost:8080", freeAddress(t)))
	bash.Dir, bash.Stdout, bash.Stderr = folder, log, log
	bash.Env = append(os.Environ(), "CLONE="+w.clone, "GOWORK="+w.bin+"/go.work", "PATH="+w.bin+":"+os.Getenv("PATH"), "no_proxy=localhost")
	bash.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := bash.Start(); err != nil {
		t.Fatal(err)
	}
	err = bash.Wait()
	_ = syscall.Kill(-bash.Process.Pid, syscall.SIGKILL) // the group is mostly gone already
	_ = log.Close()
	return read(t, log.Name()), err
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "localhost:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	return listener.Addr().String()
}

// A measurement takes minutes, or other people's puzzles. TestMeasurementsExist looks it up instead.
var measurement = regexp.MustCompile(` -bench |/bench\b|SUDOKU_DATA|SUDOKU_LONG`)

func (w workshop) runCommands(t *testing.T, folder, text string) {
	t.Helper()
	if measurement.MatchString(text) {
		return
	}
	script := "set -e -o pipefail\n"
	for line := range strings.Lines(text) {
		// Installing needs a folder of its own, and all the tests need not run twice.
		command, _, _ := strings.Cut(line, " #")
		if !strings.HasPrefix(line, "go ") || !slices.Contains(w.elsewhere, strings.TrimSpace(command)) {
			script += line
		}
	}
	if output, err := w.shell(t, folder, script); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func (w workshop) runTranscript(t *testing.T, folder, text string) {
	t.Helper()
	var script, want string
	for line := range strings.Lines(text) {
		if command, ok := strings.CutPrefix(line, "$ "); ok || strings.HasSuffix(script, "|\n") || strings.HasSuffix(script, "\\\n") {
			script += command
		} else {
			want += line
		}
	}
	got, _ := w.shell(t, folder, script) // a transcript may show a failure
	checkOutput(t, got, want)
}

const frame = `package main
%s
func main() {
	if err := example(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func example(ctx context.Context) error {
%s
	return nil
}
`

var promisedOutput = regexp.MustCompile(`(?m)Println\(.*\)((?:\s*// .*)+)`)

func (w workshop) runProgram(t *testing.T, folder, text string) {
	t.Helper()
	program := filepath.Join(t.TempDir(), "example")
	source, err := []byte(text), error(nil)
	if !strings.HasPrefix(text, "package ") {
		source, err = imports.Process(program+".go", fmt.Appendf(nil, frame, w.imports, text), nil)
	}
	if err == nil {
		err = os.WriteFile(program+".go", source, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	w.build(t, program+".go", program)
	got, err := w.shell(t, folder, program)
	if err != nil {
		t.Error(err)
	}
	var want string
	for _, match := range promisedOutput.FindAllStringSubmatch(text, -1) {
		for comment := range strings.Lines(strings.TrimSpace(match[1]) + "\n") {
			want += strings.TrimPrefix(strings.TrimLeft(comment, "\t "), "// ")
		}
	}
	checkOutput(t, got, want)
}

func checkOutput(t *testing.T, got, want string) {
	t.Helper()
	pattern := `\A` + strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), "…", ".+") + `\z`
	if !regexp.MustCompile(pattern).MatchString(strings.TrimSpace(got)) {
		t.Errorf("it prints\n%s\nbut the page says\n%s", got, want)
	}
}

func (w workshop) runPage(t *testing.T, p page, folder string) {
	t.Helper()
	if err := os.CopyFS(filepath.Join(folder, "testdata"), os.DirFS(top+"/testdata")); err != nil {
		t.Fatal(err)
	}
	runners := map[string]func(t *testing.T, folder, text string){"sh": w.runCommands, "console": w.runTranscript, "go": w.runProgram}
	for _, b := range p.blocks {
		if run, ok := runners[b.language]; ok {
			t.Run(fmt.Sprint("line ", b.line), func(t *testing.T) { run(t, folder, b.text) })
		} else if !slices.Contains([]string{"", "text", "json"}, b.language) {
			t.Errorf("line %d: nothing runs a block of %s", b.line, b.language)
		}
	}
}

func TestExamplesPrintWhatTheySay(t *testing.T) {
	w := newWorkshop(t)
	folders := t.TempDir()
	t.Run("pages", func(t *testing.T) {
		for _, p := range manual(t) {
			t.Run(p.name, func(t *testing.T) {
				t.Parallel()
				w.runPage(t, p, filepath.Join(folders, strings.ReplaceAll(p.name, "/", "-")))
			})
		}
	})
	t.Run("pictures", func(t *testing.T) {
		for _, name := range filesUnder(t, "docs", "") {
			if ending := filepath.Ext(name); ending != ".md" && ending != ".txt" {
				checkPicture(t, name, folders)
			}
		}
	})
}

func checkPicture(t *testing.T, name, folders string) {
	t.Helper()
	drawn, _ := filepath.Glob(filepath.Join(folders, "*", filepath.Base(name)))
	if len(drawn) == 0 {
		t.Errorf("no command of the manual draws %s", name)
	}
	for _, path := range drawn {
		fresh, stored := []byte(read(t, path)), []byte(read(t, filepath.Join(top, name)))
		switch {
		case bytes.Equal(fresh, stored), samePixels(fresh, stored):
		case *update:
			if err := os.WriteFile(filepath.Join(top, name), fresh, 0o600); err != nil {
				t.Error(err)
			}
		default:
			t.Errorf("%s is not what its command draws; replace it with go test -run Examples -update", name)
		}
	}
}

// samePixels compares two PNG files, whose compression differs between releases of Go.
func samePixels(a, b []byte) bool {
	imageA, errA := png.Decode(bytes.NewReader(a))
	imageB, errB := png.Decode(bytes.NewReader(b))
	return errA == nil && errB == nil && reflect.DeepEqual(imageA, imageB)
}
