package words

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/variant/internal/look"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// A howTo is the rules of a puzzle in sentences, as they are being written.
type howTo struct {
	*rules.Layout
	language  phrases.Catalogue
	present   map[*rules.Kind]bool
	sentences []string
}

// HowTo states each kind of rule once, in the order in which the layout first has them. Dots, X and V
// come last, together with the negative rules that speak of them.
func HowTo(language phrases.Catalogue, l *rules.Layout) []string {
	h := &howTo{Layout: l, language: language, present: map[*rules.Kind]bool{}}
	for _, r := range l.Rules {
		h.present[r.Kind] = true
	}
	h.houses()
	for _, r := range l.Rules {
		if r.Kind.ValueBetween == nil && r.Kind.ShowsAll == nil {
			h.rule(r)
		}
	}
	h.marksGiven()
	return h.sentences
}

func (h *howTo) say(key string, value int) {
	third := (h.Size + 1) / 3
	sentence := h.language.Say("howto."+key, parts{
		"value": strconv.Itoa(value), "last": phrases.Symbol(h.Size),
		"classes": h.language.And([]string{span(1, third), span(third+1, h.Size-third), span(h.Size-third+1, h.Size)}),
	})
	if !slices.Contains(h.sentences, sentence) {
		h.sentences = append(h.sentences, sentence)
	}
}

func span(from, to int) string {
	if from == to {
		return strconv.Itoa(from)
	}
	return fmt.Sprintf("%d–%d", from, to)
}

func (h *howTo) houses() {
	switch usual := h.HasUsualBoxes(); {
	case len(h.Regions) == 0 || usual && rules.BoxHeight(h.Size) == 1:
		h.say("latin", 0)
	case usual:
		h.say("boxes", 0)
	default:
		h.say("regions", 0)
	}
	if h.Size > rules.ClassicSize {
		h.say("letters", 0)
	}
}

func (h *howTo) rule(r rules.Rule) {
	key, value := r.Kind.Text, phrases.At(r.Values, 0)
	switch r.Kind {
	case rules.Diagonal, rules.AntiDiagonal:
		if h.present[rules.Diagonal] && h.present[rules.AntiDiagonal] {
			key = "diagonals"
		}
	case rules.Cage:
		if value == 0 {
			key += ".no-sum"
		}
	case rules.Whispers:
		value = rules.WhispersGap(h.Size, value)
		key += whispersEnding(rules.WhispersGap(h.Size, 0) - value)
	case rules.Lockout:
		value = h.Size / 2
	}
	h.say(key, value)
	switch {
	case r.Kind == rules.Arrow && value > 1:
		h.say("arrow.pill", 0)
	case (r.Kind == rules.Cage || r.Kind == rules.DigitalRoot) && inPieces(r.Cells):
		h.say("cage.pieces", 0)
	}
}

func inPieces(cells []rules.Cell) bool {
	return len(look.Pieces(phrases.Each(cells, func(c rules.Cell) look.Cell { return look.Cell(c) }))) > 1
}

// whispersEnding tells the lines apart as the picture does, by how far they are below the German difference.
func whispersEnding(below int) string {
	switch below {
	case 0:
		return ""
	case 1:
		return ".dutch"
	}
	return ".numbered"
}

// marksGiven explains the dots, X and V, and says whether a player may rely on their absence. A
// negative rule has its mark explained even if the puzzle shows none.
func (h *howTo) marksGiven() {
	white, black := h.present[rules.Difference], h.present[rules.Ratio]
	allWhite, allBlack := h.present[rules.NonConsecutive] || h.present[rules.NegativeDifference], h.present[rules.NegativeRatio]
	xv, allXV := h.present[rules.XV], h.present[rules.NegativeXV]
	someWhite, someBlack := white && !allWhite, black && !allBlack
	for _, sentence := range [...]struct {
		key   string
		holds bool
	}{
		{"difference" + h.dotEnding(rules.Difference, 1), white},
		{"ratio" + h.dotEnding(rules.Ratio, 2), black || allBlack},
		{"nonconsecutive", h.present[rules.NonConsecutive] && !white && !black},
		{"nonconsecutive.dots", h.present[rules.NonConsecutive] && (white || black)},
		{"negativedifference", h.present[rules.NegativeDifference] && white},
		{"negativeratio", allBlack},
		{"dots.some", someWhite && someBlack},
		{"difference.some", someWhite && !someBlack},
		{"ratio.some", someBlack && !someWhite},
		{"xv", xv || allXV},
		{"negativexv", allXV},
		{"xv.some", xv && !allXV},
	} {
		if sentence.holds {
			h.say(sentence.key, 0)
		}
	}
}

func (h *howTo) dotEnding(kind *rules.Kind, usual int) string {
	if slices.ContainsFunc(h.Rules, func(r rules.Rule) bool { return r.Kind == kind && r.Values[0] != usual }) {
		return ".numbered"
	}
	return ""
}
