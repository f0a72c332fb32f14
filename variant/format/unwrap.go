package format

import (
	"bytes"
	"regexp"
	"sort"
	"strings"

	"github.com/sudoku/sudoku/internal/scan"
)

// payloadLine matches a line that may continue a payload, also as a mail quotes it.
var payloadLine = regexp.MustCompile(`^[ \t>]*([A-Za-z0-9+/%=-]+)[\s>)\]".,]*$`)

// payloadStart is what lz-string makes of the `{"` that begins every payload.
const payloadStart = "N4Ig"

// unwrap joins a payload that is cut short with the lines onto which a mail program or a
// terminal has wrapped it, and passes those. If they do not make it whole, it stays as it is.
func unwrap(first string, scanner *scan.Scanner) string {
	payload := []byte(strings.TrimSpace(first))
	if !payloadLine.Match(payload) || payload[len(payload)-1] == '=' {
		return first
	}
	ends := []int{len(payload)}
	for line := range scanner.LinesAhead() {
		part := payloadLine.FindSubmatch(line)
		if part == nil || bytes.Contains(line, []byte(payloadStart)) {
			break
		}
		payload = append(payload, part[1]...)
		ends = append(ends, len(payload))
		if payload[len(payload)-1] == '=' {
			break
		}
	}
	_, used, err := unpackJSON(unescape(string(payload)), maxUnpacked)
	if err != nil {
		return first
	}
	last := sort.Search(len(ends)-1, func(i int) bool { return len(unescape(string(payload[:ends[i]]))) >= used })
	scanner.SkipLines(last)
	return string(payload[:ends[last]])
}
