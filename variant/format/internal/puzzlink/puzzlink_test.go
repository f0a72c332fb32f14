package puzzlink_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant/format/internal/puzzlink"
	"pgregory.net/rapid"
)

func TestGoldenPaths(t *testing.T) {
	for path, want := range map[string]string{
		"4/4/g1k23k3g":    ".1.....23.....3.",
		"c/4/4/g1k23k3":   ".1.....23.....3.",
		"4/4/.1_2z./more": ".12.............",
		"4/4":             "................",
	} {
		if p, err := puzzlink.Decode(path); err != nil || p.Givens.String() != want || p.Unread != nil {
			t.Errorf("%s gave %v, %v", path, p, err)
		}
	}
	if p, err := puzzlink.Decode("v:/4/4/1"); err != nil || len(p.Unread) != 1 {
		t.Errorf("a link that marks further rules gave %v, %v", p, err)
	}
}

func TestBadPathsAreRefused(t *testing.T) {
	for path, cause := range map[string]string{
		"": "columns and rows", "8/8/1": "8x8", "9/6/1": "9x6", "4/4/g5": "r1c2", "4/4/0": "r1c1", "4/4/v1": "more cells",
		"16/16/-1": "r1c1", "16/16/-11": "r1c1", "9/9/+100": "r1c1", "4/4/" + strings.Repeat("_", 4000): "limit",
	} {
		if _, err := puzzlink.Decode(path); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.20s gave %v, want %q", path, err, cause)
		}
	}
}

func TestAnyGridIsRead(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{4, 6, 9, 16, 25}).Draw(t, "size")
		var body, want string
		for len(want) < size*size {
			digit := rapid.IntRange(0, size).Draw(t, "digit")
			switch run := min(rapid.IntRange(1, 20).Draw(t, "run"), size*size-len(want)); {
			case digit == 0:
				body, want = body+string(rune('f'+run)), want+strings.Repeat(".", run)
				continue
			case digit > 15:
				body += "-"
			}
			body, want = body+fmt.Sprintf("%x", digit), want+string(".123456789ABCDEFGHIJKLMNOP"[digit])
		}
		if p, err := puzzlink.Decode(fmt.Sprintf("%d/%[1]d/%s", size, body)); err != nil || p.Givens.String() != want {
			t.Fatalf("%s gave %v, %v", body, p.Givens, err)
		}
	})
}

func FuzzDecode(f *testing.F) {
	f.Add("v:x/16/16/g-10k23.k3g")
	f.Fuzz(func(t *testing.T, path string) {
		p, err := puzzlink.Decode(path)
		if size := p.Givens.Size(); err == nil && !strings.Contains(path, fmt.Sprintf("%d/", size)) {
			t.Errorf("got the size %d", size)
		}
	})
}
