package words

import (
	"github.com/sudoku/sudoku/internal/phrases"
	"github.com/sudoku/sudoku/logic"
)

// singleLinks has the keys of the steps that are only a clause in a proof.
var singleLinks = map[logic.Technique]string{
	logic.LastCell: "link.last-place", logic.HiddenSingleBox: "link.last-place", logic.HiddenSingleLine: "link.last-place",
	logic.NakedSingle: "link.last-candidate",
}

// proof follows a supposition to its dead end. Singles in a row share a sentence.
func (t *text) proof() {
	t.Add("suppose.true", t.PartsOf(t.step.Supposed))
	var singles []string
	flush := func() {
		if singles != nil {
			t.Add("proof.then", parts{"links": t.Join("join.links", singles)})
		}
		singles = nil
	}
	for i := range t.step.Links {
		link := newText(t.Catalogue, &t.step.Links[i])
		if key := singleLinks[link.step.Technique]; key != "" && len(link.Place) > 0 {
			singles = append(singles, t.Say(key, link.PartsOfSingle()))
			continue
		}
		flush()
		link.link()
		t.Sentences = append(t.Sentences, link.Sentences...)
	}
	flush()
}

// link words a step of a proof, which may be its dead end.
func (t *text) link() {
	switch s := t.step; {
	case len(s.Place)+len(s.Eliminate) > 0:
		t.reason()
		t.Conclude()
	case s.Technique == logic.NakedSingle:
		t.Add("dead-end.cell", parts{"cell": t.Name(phrases.At(s.Because, 0).Cell)})
	case singleLinks[s.Technique] != "":
		t.Add("dead-end.unit", parts{"digit": t.PatternDigit(), "unit": phrases.At(t.Units, 0)})
	default:
		t.reason()
		t.Add("dead-end.rule", nil)
	}
}
