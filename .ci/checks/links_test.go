package checks_test

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link           = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading        = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnAnchor  = regexp.MustCompile(`[^\pL\pN_ -]`)
	mentionOfAPage = regexp.MustCompile(`\bdocs/[\w/-]+\.\w+(#[\w-]+)?`)
)

// anchors returns the names that GitHub gives to a page's headings.
func (p page) anchors() (names []string) {
	for _, match := range heading.FindAllStringSubmatch(p.prose, -1) {
		names = append(names, strings.ReplaceAll(notInAnAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

// checkTarget checks a file, named from the top of the repository, and its anchor if it has one.
func checkTarget(t *testing.T, from, target string) {
	t.Helper()
	file, anchor, hasAnchor := strings.Cut(target, "#")
	if _, err := os.Stat(path.Join(top, file)); err != nil {
		t.Errorf("%s refers to %s, which does not exist", from, file)
	} else if hasAnchor && !slices.Contains(readPage(t, file).anchors(), anchor) {
		t.Errorf("%s refers to #%s, which is no heading of %s", from, anchor, file)
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, name := range filesUnder(t, ".", ".md") {
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(readPage(t, name).prose, ""), -1) {
			if target := match[1]; target[0] == '#' {
				checkTarget(t, name, name+target)
			} else if !strings.Contains(target, "://") {
				checkTarget(t, name, path.Join(path.Dir(name), target))
			}
		}
	}
}

func TestPagesThatTheCodeMentionsExist(t *testing.T) {
	for _, name := range append(filesUnder(t, ".", ".go"), filesUnder(t, ".", ".md")...) {
		for _, target := range mentionOfAPage.FindAllString(read(t, path.Join(top, name)), -1) {
			checkTarget(t, name, target)
		}
	}
}
