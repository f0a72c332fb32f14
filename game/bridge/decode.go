package bridge

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

const (
	usualTimeout = 10_000 // milliseconds
	maxTimeout   = 600_000
	maxSteps     = 100
	maxPart      = MaxRequest / 4 // bytes of a new puzzle, or of steps
	maxDepth     = 32
)

// A call is one request on its way to a reply.
type call struct {
	request request
	arguments
	words logic.Language
	reply reply
}

type arguments struct {
	kind     game.Kind
	tier     game.Tier
	seed, n  wideNumber
	puzzle   variant.Puzzle
	game     *game.Game
	cell     variant.Cell
	digit    int
	steps    stepList
	detail   string
	language string
	timeout  int
	check    bool
	picture  string
}

// byKey returns where each key's value is decoded to.
func (a *arguments) byKey() map[string]any {
	return map[string]any{
		"kind": &a.kind, "tier": &a.tier, "seed": &a.seed, "n": &a.n, "puzzle": &a.puzzle, "game": &a.game, "cell": &a.cell,
		"digit": &a.digit, "steps": &a.steps, "detail": &a.detail, "language": &a.language, "timeout": &a.timeout,
		"check": &a.check, "picture": &a.picture,
	}
}

var details = map[string]logic.Detail{"nudge": logic.Nudge, "where": logic.Where, "full": logic.Full}

func (a *arguments) validate() error {
	_, knownDetail := details[a.detail]
	switch {
	case a.timeout < 1 || a.timeout > maxTimeout:
		return search.Refuse("timeout", "is %d, and must be from 1 to %d milliseconds", a.timeout, maxTimeout)
	case !knownDetail:
		return search.Refuse("detail", "is %.30q, and must be nudge, where or full", a.detail)
	case a.picture != "" && a.picture != "light" && a.picture != "dark":
		return search.Refuse("picture", "is %.30q, and must be light or dark", a.picture)
	}
	return nil
}

func decode(text string) (*call, error) {
	if len(text) > MaxRequest {
		return nil, fmt.Errorf("%w: it has %d bytes, and the limit is %d", errSize, len(text), MaxRequest)
	}
	if depth := depthOf(text); depth > maxDepth {
		return nil, fmt.Errorf("%w: its values nest %d deep, and the limit is %d", errSize, depth, maxDepth)
	}
	var members map[string]json.RawMessage
	err := json.Unmarshal([]byte(text), &members)
	if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
		return nil, fmt.Errorf("%w: %w, at byte %d", errJSON, err, syntax.Offset)
	} else if members == nil {
		return nil, fmt.Errorf("%w: %.30s", errJSON, strings.TrimSpace(text))
	}
	maps.DeleteFunc(members, func(_ string, value json.RawMessage) bool { return string(value) == "null" })

	c := &call{arguments: arguments{timeout: usualTimeout, detail: "full"}}
	if c.request, err = requestFor(members["request"]); err != nil {
		return nil, err
	}
	delete(members, "request")
	keys := slices.Sorted(maps.Keys(members))
	if err := c.request.checkKeys(keys); err != nil {
		return nil, err
	}
	targets := c.byKey()
	for _, key := range keys {
		if err := json.Unmarshal(members[key], targets[key]); err != nil {
			return nil, search.Refuse(key, "cannot be read: %s", strings.TrimPrefix(err.Error(), sudoku.ErrOption.Error()+": "))
		}
	}
	c.words, c.reply.Language = bestLanguage(c.language)
	return c, c.validate()
}

// depthOf returns how deeply arrays and objects nest. Each level of a step's proof is scanned
// anew when it is decoded, so thousands of them would outlast any timeout.
func depthOf(text string) (deepest int) {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			depth++
			deepest = max(deepest, depth)
		case c == ']' || c == '}':
			depth--
		}
	}
	return deepest
}

// A stepList is bounded, since neither decoding nor applying steps stops at a deadline.
type stepList []variant.Step

func (list *stepList) UnmarshalJSON(data []byte) error {
	var items []json.RawMessage
	if len(data) > maxPart || json.Unmarshal(data, &items) != nil || len(items) > maxSteps {
		return fmt.Errorf("want a list of at most %d steps and %d bytes", maxSteps, maxPart)
	}
	if err := json.Unmarshal(data, (*[]variant.Step)(list)); err != nil {
		return err
	}
	if slices.ContainsFunc(*list, func(s variant.Step) bool { return len(s.Place) > 1 }) {
		return errors.New("a step places at most one digit")
	}
	// Package json passes over unknown keys, so a whole entry of "hint" would read as an empty step.
	if slices.ContainsFunc(*list, func(s variant.Step) bool { return len(s.Place)+len(s.Eliminate) == 0 }) {
		return errors.New(`want the "step" of each entry of a hint, which has "place" or "eliminate"`)
	}
	return nil
}

// A wideNumber may stand in quotes, since JavaScript's numbers have only 53 bits.
type wideNumber uint64

func (w *wideNumber) UnmarshalJSON(data []byte) error {
	n, err := strconv.ParseUint(strings.Trim(string(data), `"`), 10, 64)
	if err != nil {
		return errors.New("want a whole number from 0 to 2^64-1")
	}
	*w = wideNumber(n)
	return nil
}

// bestLanguage picks from a list as in Accept-Language, such as "sv, de;q=0.8, fr;q=0.5". It passes over what is
// unknown or malformed, where golang.org/x/text/language would give up on the whole list.
func bestLanguage(list string) (best logic.Language, code string) {
	code = "en"
	highest := 0.0
	for item := range strings.SplitSeq(strings.ToLower(list), ",") {
		tag, weight, weighted := strings.Cut(item, ";")
		tag, quality := strings.TrimSpace(tag), 1.0
		if weighted {
			quality, _ = strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(weight), "q="), 64)
		}
		if language, known := logic.LanguageFor(tag); known && quality > highest {
			best, code, highest = language, tag[:2], quality
		}
	}
	return best, code
}
