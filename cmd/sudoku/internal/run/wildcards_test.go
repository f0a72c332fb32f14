package run

import (
	"os"
	"strings"
	"testing"
)

func TestWildcardsAsOnWindows(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.txt", "B.TXT", "set[1].sdk", "set1.sdk"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for names, want := range map[string]string{
		"*.txt":           "B.TXT a.txt",
		"- ?.Txt a.txt":   "- B.TXT a.txt a.txt",
		"set[1].*":        "set[1].sdk",
		"set[1].sdk":      "set[1].sdk",
		"*.csv other.txt": "*.csv other.txt",
	} {
		if got := strings.Join(expandWildcards(strings.Fields(names)), " "); got != want {
			t.Errorf("%s gave %s, want %s", names, got, want)
		}
	}
}
