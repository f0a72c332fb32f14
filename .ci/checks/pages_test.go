package checks_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// filesUnder returns the files with an ending in a folder of the repository, named from its top.
func filesUnder(t *testing.T, folder, ending string) (names []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(top), folder, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "testdata" || entry.Name() == "node_modules"):
			return fs.SkipDir
		case !entry.IsDir() && strings.HasSuffix(name, ending):
			names = append(names, name)
		}
		return nil
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d files %s under %s: %v", len(names), ending, folder, err)
	}
	return names
}

// A page is a Markdown file.
type page struct {
	name   string // from the top of the repository
	prose  string // all but its blocks
	blocks []block
}

// A block is a page's fenced code.
type block struct {
	language, text string
	line           int
}

var (
	fence    = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	codeSpan = regexp.MustCompile("``.+?``|`[^`]+`")
)

func readPage(t *testing.T, name string) page {
	t.Helper()
	text := read(t, filepath.Join(top, name))
	p := page{name: name, prose: fence.ReplaceAllString(text, "")}
	for _, at := range fence.FindAllStringSubmatchIndex(text, -1) {
		p.blocks = append(p.blocks, block{text[at[2]:at[3]], text[at[4]:at[5]], 1 + strings.Count(text[:at[0]], "\n")})
	}
	return p
}

// manual returns the README and the pages under docs.
func manual(t *testing.T) (pages []page) {
	t.Helper()
	for _, name := range append(filesUnder(t, "docs", ".md"), "README.md") {
		pages = append(pages, readPage(t, name))
	}
	return pages
}
