package parse_test

import (
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

func checkSamples(t *testing.T, dir string) {
	t.Helper()
	for path, want := range samples(t, dir) {
		text := readFile(t, path)
		if diff := cmp.Diff(want, readText(text)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
		if diff := cmp.Diff(want, readAll(iotest.OneByteReader(strings.NewReader(text)))); diff != "" {
			t.Errorf("%s, a byte at a time (-want +got):\n%s", path, diff)
		}
	}
}

func TestForms(t *testing.T) { checkSamples(t, "testdata/forms") }

func TestPublicFiles(t *testing.T) {
	if *public == "" {
		t.Skip("needs -public")
	}
	checkSamples(t, filepath.Join(*public, "files"))
}
