package scan

import (
	"bytes"
	"html"
	"regexp"
	"strings"
)

// A passage is markup round rows. It claims the lines from its opener to its closer, in any case.
type passage struct {
	opener, closer string
	plain          func(text string) string // takes the markup away
}

var passages = []passage{
	// An HTML table becomes a sheet: a line for each <tr>, and a field for each <td>.
	{"<table", "</table", plainHTML},

	// In LaTeX's sudoku package, a row ends in "|.".
	{`\begin{sudoku`, `\end{sudoku`, strings.NewReplacer("|.\n", "|\n", "|. ", "|\n", "|.\\", "|\n\\", "}|", "}\n|").Replace},
}

// passageOpenedBy returns the passage whose opener is in text, or nil.
func passageOpenedBy(text []byte) *passage {
	for i, p := range passages {
		if bytes.IndexByte(text, p.opener[0]) >= 0 && bytes.Contains(bytes.ToLower(text), []byte(p.opener)) {
			return &passages[i]
		}
	}
	return nil
}

func (p *passage) isClosedBy(text []byte) bool {
	text = bytes.ToLower(text)
	return bytes.LastIndex(text, []byte(p.closer)) > bytes.LastIndex(text, []byte(p.opener))
}

// htmlRewrites are made in this order. The tags that end a cell or a row are
// optional in HTML, so they are not relied on.
var htmlRewrites = []struct {
	tags *regexp.Regexp
	with string
}{
	{regexp.MustCompile(`(?i)<input\b[^>]*\bvalue=["']?(\w*)[^>]*>`), "$1"},
	{regexp.MustCompile(`(?i)<img\b[^>]*>`), "image"}, // which is no empty cell
	{regexp.MustCompile(`(?is)<!--.*?-->|</?(tbody|thead|span|div|font|b|i|p|strong|input)\b[^>]*>|</t[dhr]>`), ""},
	{regexp.MustCompile(`(?i)\s*<t[dh]\b[^>]*>\s*`), ","},
	{regexp.MustCompile(`(?i)\s*<tr\b[^>]*>,?|<(br|/?pre|/?table)\b[^>]*>\n?`), "\n"},
	{regexp.MustCompile(`<[^>]*>`), ""},
}

func plainHTML(text string) string {
	for _, rewrite := range htmlRewrites {
		text = rewrite.tags.ReplaceAllString(text, rewrite.with)
	}
	return html.UnescapeString(text)
}
