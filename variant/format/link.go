package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/sudoku/sudoku/variant/format/internal/lzstring"
)

// maxUnpacked bounds the characters of a link's JSON. Real puzzles have thousands.
const maxUnpacked = 4 << 20

const (
	sudokuPadPrefix = "https://sudokupad.app/fpuz"
	fPuzzlesPrefix  = "https://www.f-puzzles.com/?load="

	// payloadStart is what lz-string makes of the `{"` that begins every payload.
	payloadStart = "N4Ig"
)

var (
	// payloadMark matches what comes before a payload, which is its submatch.
	payloadMark = regexp.MustCompile(`(?:(?:[?&]load|%3[Ff]load)(?:=|%3[Dd])|(?:[/=]|%2[Ff])fpuz(?:zles)?)(.*)|(?:^|\W)(?:fpuz(?:zles)?)?(` + payloadStart + `.*)`)

	pictureMark = regexp.MustCompile(`(?:^|\W)(scl|ctc)N4|(?:sudokupad|cryptic)\S*[/=](scl|ctc|scf)\S{20}`)
	serverMark  = regexp.MustCompile(`(?:sudokupad\.[a-z.]+|crackingthecryptic\.com|f-puzzles\.com)/\S`)

	// The escapes may have been escaped again, by a second program on the way.
	escapes = regexp.MustCompile(`(?i)%(25)*(2B|20|2F|3D)| `)
)

// readLink reads a link, or a bare payload, from anywhere in a line.
func readLink(line string) (reading, error) {
	found := payloadMark.FindStringSubmatch(line)
	switch {
	case pictureMark.MatchString(line):
		return reading{}, errors.New("this SudokuPad link (scl, ctc or scf) holds a picture, not rules; use the puzzle's f-puzzles link")
	case found != nil:
		text, err := unpackLink(unescape(found[1] + found[2]))
		if err != nil {
			return reading{}, err
		}
		r, err := readJSON(text)
		if err != nil {
			return reading{}, fmt.Errorf("in the link: %w", errors.Unwrap(err))
		}
		if r.form = Link; strings.Contains(line, "f-puzzles.com") {
			r.form = FPuzzlesLink
		}
		return r, nil
	case serverMark.MatchString(line):
		return reading{}, errors.New("this short link names a puzzle on a server, and does not hold it; use the long link, which has fpuz or ?load=")
	}
	return reading{}, errOtherForm
}

// unescape undoes what a payload suffers in a URL or a web form.
func unescape(payload string) string {
	return escapes.ReplaceAllStringFunc(strings.TrimSpace(payload), func(escape string) string {
		switch escape[len(escape)-1] {
		case 'F', 'f':
			return "/"
		case 'D', 'd':
			return "="
		}
		return "+"
	})
}

func unpackLink(payload string) (string, error) {
	text, used, err := unpackJSON(payload, maxUnpacked)
	switch {
	case err == nil:
		return text, nil
	case errors.Is(err, lzstring.ErrTooLong):
		return "", fmt.Errorf("the link unpacks to more than the limit of %d characters", maxUnpacked)
	}
	if text, ok := restoreSlashes(payload); ok {
		return text, nil
	}
	if errors.Is(err, lzstring.ErrCut) {
		return "", fmt.Errorf("the link is cut short: its payload ends early, after %d characters", used)
	}
	return "", fmt.Errorf("the link is cut short or damaged: its payload makes no sense by character %d", used)
}

// unpackJSON takes text that is not JSON as damage: lz-string has no checksum.
func unpackJSON(payload string, limit int) (text string, used int, err error) {
	text, used, err = lzstring.Unpack(payload, limit)
	if err == nil && !json.Valid([]byte(text)) {
		err = lzstring.ErrDamaged
	}
	return text, used, err
}

// restoreSlashes unpacks a payload in which one or two "//" have become "/", as
// servers do to a path. The bounds keep the search to milliseconds.
func restoreSlashes(payload string) (text string, ok bool) {
	const mostSlashes, longestPayload, longestText = 24, 8 << 10, 64 << 10
	if len(payload) > longestPayload || strings.Contains(payload, "//") {
		return "", false
	}
	parts := strings.SplitAfterN(payload, "/", mostSlashes+1)
	for first := range len(parts) - 1 {
		for second := first; second < len(parts)-1; second++ {
			var mended strings.Builder
			for i, part := range parts {
				if mended.WriteString(part); i == first || i == second {
					mended.WriteByte('/')
				}
			}
			if text, _, err := unpackJSON(mended.String(), longestText); err == nil {
				return text, true
			}
		}
	}
	return "", false
}
