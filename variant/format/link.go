package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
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

	// payloadStart is what lz-string makes of the `{"` that begins every payload.
	payloadStart = "N4Ig"
)

// A linkKind is a program's way to put a puzzle on one line.
type linkKind struct {
	name string

	// markers are cheap to look for, and the signature has one of them. It ends where
	// the text for read begins.
	markers   []string
	signature *regexp.Regexp

	read    func(rest string) (reading, error)
	refusal string // if there is no read: what follows the name in the error
}

const (
	holdsAPicture = "holds a picture, not rules; use the puzzle's f-puzzles link"
	isNotRead     = "is not read; use the puzzle's f-puzzles or Sudoku Maker link"
	isOnAServer   = "names a puzzle on a server, and does not hold it; use the long link, which has fpuz or ?load="
)

// linkKinds is in the order of the tests, since several kinds pack their JSON alike.
var linkKinds = []linkKind{
	{
		name: "SudokuPad link (scl, ctc or scf)", refusal: holdsAPicture, markers: []string{"scl", "ctc", "scf"},
		signature: regexp.MustCompile(`\b(scl|ctc)N4I|(sudokupad|cryptic)[\w.]*/(sudoku/)?(\?puzzleid=)?(scl|ctc|scf)\S{20}`),
	},
	{
		name: "Penpa link", refusal: holdsAPicture, markers: []string{"penpa", "m=edit", "m=solve"},
		signature: regexp.MustCompile(`/penpa(-edit)?/\S*[#?&]p=|[#?]m=(edit|solve)&p=`),
	},
	{
		name: "Sudoku Studio link", refusal: isNotRead, markers: []string{"?b="},
		signature: regexp.MustCompile(`(?i:sudokustudio)\S*\?b=|\?b=N4Ig`),
	},
	{
		name: "Sudoku Maker link", read: readPayload(Other), markers: []string{"puzzle=", "puzzle%3"},
		signature: regexp.MustCompile(`sudokumaker\.app\S*?puzzle(=|%3[Dd])`),
	},
	{
		name: "f-puzzles link", read: readPayload(FPuzzlesLink), markers: []string{"f-puzzles.com"},
		signature: regexp.MustCompile(`f-puzzles\.com\S*?([?&]|%3[Ff])load(=|%3[Dd])`),
	},
	{
		name: "SudokuPad link", read: readPayload(Link), markers: []string{"fpuz", "load"},
		signature: regexp.MustCompile(`([?&]|%3[Ff])load(=|%3[Dd])|([/=]|%2[Ff])fpuz(zles)?`),
	},
	{
		name: "bare payload", markers: []string{payloadStart},
		read:      func(rest string) (reading, error) { return readPayload(Link)(payloadStart + rest) },
		signature: regexp.MustCompile(`(\b|fpuz(zles)?|%3[Dd])` + payloadStart),
	},
	{
		name: "puzz.link URL", read: readPuzzLink, markers: []string{"sudoku/", "sudoku_"},
		signature: regexp.MustCompile(`\?(\w+=\w*&)*sudoku(_edit|_play)?/`),
	},
	{
		name: "puzz.link URL", refusal: "is of another genre than sudoku", markers: []string{"puzz.link/", "pzv.jp/", "pzplus.", "pzprxs."},
		signature: regexp.MustCompile(`(puzz\.link|pzv\.jp|pzplus\.[\w.]+|pzprxs\.[\w.]+)/p(\.html)?\?\S*/\d`),
	},
	{
		name: "constraint string of the Interactive Sudoku Solver (ISS)", refusal: isNotRead, markers: []string{"~R", "%7ER", "-Solver/?q="},
		signature: regexp.MustCompile(`\.\w*(~\w+)*~R\d+C\d+|Sudoku-Solver/\?q=`),
	},
	{
		name: "short link", refusal: isOnAServer, markers: []string{"sudokupad.", "cryptic.", "f-puzzles.com", "tinyurl.com", "bit.ly"},
		signature: regexp.MustCompile(`(sudokupad\.[a-z.]+|cracking-?the-?cryptic\.[a-z.]+|f-puzzles\.com)/\S|` +
			`^\s*(https?://)?(tinyurl\.com|bit\.ly)/\S+\s*$`),
	},
}

// find returns what follows the kind's signature in a line.
func (k *linkKind) find(line string) (rest string, ok bool) {
	// The signature is sought round the first few markers alone, since a line can have megabytes.
	const reach, mostTries = 200, 100
	for _, marker := range k.markers {
		for tries, from := 0, 0; tries < mostTries; tries++ {
			at := strings.Index(line[from:], marker)
			if at < 0 {
				break
			}
			from += at + len(marker)
			start := max(0, from-reach)
			if found := k.signature.FindStringIndex(line[start:min(from+reach, len(line))]); found != nil {
				return line[start+found[1]:], true
			}
		}
	}
	return "", false
}

// readLink reads a link, or a bare payload, from anywhere in a line.
func readLink(line string) (reading, error) {
	for _, k := range linkKinds {
		switch rest, ok := k.find(line); {
		case !ok:
		case k.read == nil:
			return reading{}, fmt.Errorf("this %s %s", k.name, k.refusal)
		default:
			return k.read(rest)
		}
	}
	return reading{}, errOtherForm
}

func readPuzzLink(rest string) (reading, error) {
	if end := strings.IndexAny(rest, " \t\r\n\"'<>)],;|&#"); end >= 0 {
		rest = rest[:end]
	}
	p, err := puzzlink.Decode(rest)
	return reading{puzzle: p}, err
}

// readPayload goes by the keys of the unpacked JSON. The form is that of f-puzzles JSON.
func readPayload(form Form) func(payload string) (reading, error) {
	return func(payload string) (r reading, err error) {
		text, err := unpackLink(unescape(payload))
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

func unpackLink(payload string) (string, error) {
	text, used, err := unpackJSON(payload, maxUnpacked)
	switch {
	case err == nil:
		return text, nil
	case errors.Is(err, lzstring.ErrTooLong):
		return "", fmt.Errorf("the link unpacks to more than the limit of %d characters", maxUnpacked)
	case errors.Is(err, lzstring.ErrCut):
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
