package parse_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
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
	checkSamples(t, sudokutest.Outside(t, "files"))
}

// Files that are joined must read as they do apart, but for those that rightly
// bear on their neighbours: by an encoding, a count, a header over other lines,
// or as the pencil marks of another sample.
func TestJoinedForms(t *testing.T) {
	bearsOnOthers := regexp.MustCompile("utf16|judge-uva|solution-first|other-list|pencilmark")
	wants, texts := samples(t, "testdata/forms"), map[string]string{}
	for path := range wants {
		if !bearsOnOthers.MatchString(path) {
			texts[path] = readFile(t, path)
		}
	}
	paths := slices.Sorted(maps.Keys(texts))
	for i, first := range paths {
		for j := i % 4; j < len(paths); j += 4 {
			second := paths[j]
			want := slices.Concat(wants[first], wants[second])
			if got := readText(texts[first] + "\n\n" + texts[second]); !slices.Equal(want, got) {
				t.Errorf("%s, then %s: got %q", first, second, got)
			}
		}
	}
}
