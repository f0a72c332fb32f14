//go:build unix

package main

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

const asCommand = "SUDOKU_TEST_AS_COMMAND"

// TestMain lets the test's own program stand in for the command.
func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	os.Exit(m.Run())
}

// shell prepares a script in which "sudoku" is the command.
func shell(t *testing.T, script string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	bin := t.TempDir()
	if err := os.Symlink(self, filepath.Join(bin, "sudoku")); err != nil {
		t.Fatal(err)
	}
	sh := exec.CommandContext(t.Context(), "sh", "-e", "-c", script)
	sh.Env = append(os.Environ(), asCommand+"=1", "PATH="+bin+":"+os.Getenv("PATH"))
	return sh
}

// scriptOf returns the commands in a section of the manual.
func scriptOf(t *testing.T, page, heading string) string {
	t.Helper()
	_, section, _ := strings.Cut(readFile(t, "../../docs/"+page), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	var script strings.Builder
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(section, -1) {
		script.WriteString(block[1])
	}
	return script.String()
}

func TestTheManualsVariantCommandsRun(t *testing.T) {
	script := scriptOf(t, "command.md", "Variants")
	inFolder(t, nil)
	output, err := shell(t, script).CombinedOutput()
	if err != nil || strings.Contains(string(output), "sudoku: ") || !strings.Contains(string(output), "\nhttps://sudokupad.app/") {
		t.Fatalf("%v: %s", err, output)
	}
	if !strings.HasPrefix(readFile(t, "killer.png"), "\x89PNG") || !strings.HasPrefix(readFile(t, "minis.pdf"), "%PDF") {
		t.Error("want a picture and a book")
	}
}

func TestTheManualFinishesASettersFile(t *testing.T) {
	script := scriptOf(t, "command.md", "A setter's file")
	inFolder(t, nil)
	if output, err := shell(t, script).CombinedOutput(); err != nil || len(output) > 0 {
		t.Fatalf("%v: %s", err, output)
	}
	for _, part := range []string{`"foglight"`, "Happy birthday", `"given":true`, `"solution"`} {
		if finished := readFile(t, "finished.json"); !strings.Contains(finished, part) {
			t.Errorf("%s is not in %s", part, finished)
		}
	}
}

func TestTheWalkThroughRuns(t *testing.T) {
	script := scriptOf(t, "designing.md", "From a heart to a book")
	inFolder(t, nil)
	sh := shell(t, script)
	var stderr strings.Builder
	sh.Stderr = &stderr
	stdout, err := sh.Output()
	// A failure early in a pipeline shows only in its message.
	if said := regexp.MustCompile(`(?m)^sudoku: heart.txt:1: added .*\n`).ReplaceAllString(stderr.String(), ""); err != nil || said != "" {
		t.Fatalf("%v: %s", err, said)
	}
	shape := cellsOf(readFile(t, "heart.txt"))
	for _, puzzle := range grids(t, readFile(t, "hearts.txt")) {
		if !shape.Minus(puzzle.Clues()).Empty() || !strings.HasPrefix(puzzle.String(), ".14...25.") ||
			len(sudokutest.NaiveSolutions(puzzle, 2)) != 1 {
			t.Errorf("%v is no heart with the date", puzzle)
		}
	}
	if !bytes.Contains(stdout, []byte("Level ")) || !strings.HasPrefix(readFile(t, "heart.png"), "\x89PNG") ||
		!strings.Contains(readFile(t, "book.pdf"), "/MediaBox [0 0 432.00 648.00]") {
		t.Errorf("want a grade, a PNG and a PDF of 6x9 inches; it printed:\n%s", stdout)
	}
}

func TestASignalEndsTheProcessAtAFullPipe(t *testing.T) {
	sh := shell(t, "exec sudoku generate -seed 1 -n 2000000000 -min-clues 70")
	stdout, err := sh.StdoutPipe()
	if err := cmp.Or(err, sh.Start()); err != nil {
		t.Fatal(err)
	}
	if _, err := stdout.Read(make([]byte, 1)); err != nil { // so it handles signals by now
		t.Fatal(err)
	}
	time.Sleep(100 * time.Millisecond) // for the pipe to fill; the outcome is the same if it has not
	if err := sh.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := sh.Wait(); sh.ProcessState.ExitCode() != exitFailed {
		t.Errorf("it ended with %v", err)
	}
}

func TestATimeoutEndsTheWaitForANamedPipesReader(t *testing.T) {
	inFolder(t, map[string]string{"puzzle.txt": easy})
	said, err := shell(t, "mkfifo unread; sudoku render -timeout 100ms -o unread puzzle.txt").CombinedOutput()
	if err == nil || !bytes.Contains(said, []byte("stopped by -timeout")) {
		t.Errorf("got %v: %s", err, said)
	}
}

func TestAnInputThatIsTheOutputIsRefused(t *testing.T) {
	files := map[string]string{"a.txt": lines(twofold), "b.txt": lines(easy), "words.json": "{}"}
	inFolder(t, files)
	for _, script := range []string{
		"sudoku complete a.txt >> a.txt",
		"sudoku solve b.txt ./a.txt >> a.txt",
		"sudoku convert < a.txt >> a.txt",
		"ln a.txt linked.txt; sudoku count linked.txt >> a.txt",
		"sudoku minimize -keep a.txt b.txt >> a.txt",
		"sudoku hint -lang words.json b.txt >> words.json",
		"sudoku render a.txt >> a.txt",
		"sudoku render -o a.txt < a.txt",
	} {
		sh := shell(t, "ulimit -f 100; "+script)
		said, _ := sh.CombinedOutput()
		if sh.ProcessState.ExitCode() != exitUsage || !bytes.Contains(said, []byte("input")) {
			t.Errorf("%s: %v: %s", script, sh.ProcessState, said)
		}
		for name, content := range files {
			if readFile(t, name) != content {
				t.Fatalf("%s changed %s", script, name)
			}
		}
	}
	if said, err := shell(t, "sudoku generate -seed 1 < a.txt >> a.txt; sudoku solve b.txt < a.txt >> a.txt").CombinedOutput(); err != nil {
		t.Errorf("a standard input that is not read was refused: %s", said)
	}
}
