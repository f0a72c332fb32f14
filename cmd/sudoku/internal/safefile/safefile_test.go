package safefile

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
)

var errFull = errors.New("disk full")

// halfway fails after it has written something.
type halfway struct{}

func (halfway) WriteTo(w io.Writer) (int64, error) {
	n, _ := io.WriteString(w, "ha")
	return int64(n), errFull
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectFolder(t *testing.T, files int, content string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	got, err := os.ReadFile("file")
	must(t, err)
	if len(entries) != files || string(got) != content {
		t.Errorf("got %v and %q, want %d files and %q", entries, got, files, content)
	}
}

func TestAFailureChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write(t.Context(), "file", strings.NewReader("the old text")))
	for _, path := range []string{"file", "new"} {
		if err := Write(t.Context(), path, halfway{}); !errors.Is(err, errFull) {
			t.Errorf("%s: got %v", path, err)
		}
	}
	if err := Write(t.Context(), ".", strings.NewReader("new")); err == nil {
		t.Error("a folder was written to")
	}
	expectFolder(t, 1, "the old text")
	must(t, Write(t.Context(), "file", strings.NewReader("new")))
	expectFolder(t, 1, "new")
}

func TestLinksAndPermissionsStay(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it has neither")
	}
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", []byte("old"), 0o600))
	must(t, os.Symlink("file", "link"))
	must(t, Write(t.Context(), "link", strings.NewReader("new")))
	expectFolder(t, 2, "new")
	info, err := os.Stat("file")
	must(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is now %v", info.Mode())
	}
}

// interrupted writes all of its content, but ends the context meanwhile.
type interrupted context.CancelFunc

func (interrupt interrupted) WriteTo(w io.Writer) (int64, error) {
	interrupt()
	return strings.NewReader("new").WriteTo(w)
}

func TestAnInterruptAtTheLastMomentChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write(t.Context(), "file", strings.NewReader("old")))
	ctx, interrupt := context.WithCancel(t.Context())
	if err := Write(ctx, "file", interrupted(interrupt)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	expectFolder(t, 1, "old")
}
