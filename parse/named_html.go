package parse

import (
	"html"
	"regexp"
)

// htmlTable becomes a sheet: a line for each <tr>, and a field for each <td>.
var htmlTable = passageFormat{opener: "<table", closer: "</table", plain: plainHTML}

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
