package main

import (
	"os"
	"path/filepath"
	"testing"
)

// The test in .ci/browser builds a folder, and plays in it.
func TestAFolderWithOtherFilesIsRefused(t *testing.T) {
	folder := t.TempDir()
	theirs := filepath.Join(folder, "index.html")
	if err := os.WriteFile(theirs, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	err := write(folder, 0)
	if kept, _ := os.ReadFile(theirs); err == nil || string(kept) != "mine" {
		t.Errorf("got %v, and left %q", err, kept)
	}
}
