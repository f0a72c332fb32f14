package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/variant/format/internal/fpuzzles"
	"github.com/sudoku/sudoku/variant/format/internal/jsonwalk"
	"github.com/sudoku/sudoku/variant/format/internal/lzstring"
	"github.com/sudoku/sudoku/variant/format/internal/maker"
	"github.com/sudoku/sudoku/variant/format/internal/puzzlink"
)

// maxUnpacked bounds the characters of a link's JSON. Real puzzles have thousands.
const maxUnpacked = 4 << 20

const (
	sudokuPadPrefix = "https://sudokupad.app/fpuz"
	fPuzzlesPrefix  = "https://www.f-puzzles.com/?load="
)

func readPuzzLink(parts []string) (reading, error) {
	rest := parts[0]
	if end := strings.IndexAny(rest, " \t\r\n\"'<>)],;|&#"); end >= 0 {
		rest = rest[:end]
	}
	p, err := puzzlink.Decode(rest)
	return reading{puzzle: p}, err
}

// readPayload goes by the keys of the unpacked JSON. The form is that of f-puzzles JSON.
func readPayload(form Form) func(parts []string) (reading, error) {
	return func(parts []string) (r reading, err error) {
		text, err := unpackLink(unescape(parts[0]))
		if err != nil {
			return reading{}, err
		}
		object, err := jsonwalk.Object(text)
		switch hasKey := func(name string) bool { return object.Get(name).Text != "" }; {
		case err != nil:
		case maker.Recognizes(hasKey):
			r.puzzle, r.solution, err = maker.Decode(text)
		case fpuzzles.Recognizes(hasKey):
			r.form = form
			r.puzzle, r.solution, err = fpuzzles.DecodeLinked(text)
		default:
			err = errors.New("its JSON is that of neither f-puzzles nor Sudoku Maker")
		}
		if placed := (*jsonwalk.Error)(nil); errors.As(err, &placed) {
			err = placed.Err // an offset in the JSON is no place in the input
		}
		if err != nil {
			return reading{}, fmt.Errorf("in the link: %w", err)
		}
		return r, nil
	}
}

// unescape undoes what a payload suffers in a URL or a web form. The escapes may have
// been escaped again, by a second program on the way.
func unescape(payload string) string {
	payload = strings.ReplaceAll(strings.TrimSpace(payload), " ", "+")
	var out strings.Builder
	for {
		before, after, ok := strings.Cut(payload, "%")
		out.WriteString(before)
		if !ok {
			return out.String()
		}
		for strings.HasPrefix(after, "25") {
			after = after[2:]
		}
		char, ok := escapes[strings.ToUpper(after[:min(2, len(after))])]
		if !ok { // the payload ends here
			return out.String() + "%" + after
		}
		out.WriteByte(char)
		payload = after[2:]
	}
}

var escapes = map[string]byte{"2B": '+', "20": '+', "2F": '/', "2D": '-', "3D": '='}

var errCutShort = errors.New("the link is cut short")

func unpackLink(payload string) (string, error) {
	text, used, err := unpackJSON(payload, maxUnpacked)
	switch {
	case err == nil:
		return text, nil
	case errors.Is(err, lzstring.ErrTooLong):
		return "", fmt.Errorf("the link unpacks to more than the limit of %d characters", maxUnpacked)
	case errors.Is(err, lzstring.ErrCut):
		return "", fmt.Errorf("%w: its payload ends early, after %d characters", errCutShort, used)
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
