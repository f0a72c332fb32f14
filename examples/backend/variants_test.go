package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

func TestEachDayHasItsOwnVariants(t *testing.T) {
	for name, want := range map[string]struct {
		size         int
		cages, bends bool
	}{"mini": {size: 6}, "killer": {size: 9, cages: true}, "jigsaw": {size: 9, bends: true}} {
		path := "/daily/" + name
		today := fetch[variantReply](t, path, "")
		p := today.Puzzle
		if p.Givens.Size() != want.size || strings.Contains(today.SVG, `class="cage"`) != want.cages || (p.Regions != nil) != want.bends {
			t.Errorf("%s is %+v", path, p)
		}
		if rating, err := variant.Grade(t.Context(), p); rating.Level != today.Level || err != nil {
			t.Errorf("%s is called %v, and rated %v, %v", path, today.Level, rating, err)
		}
		if fetch[variantReply](t, path+"?date=2026-12-25", "").SVG != today.SVG ||
			fetch[variantReply](t, path+"?date=2026-12-24", "").SVG == today.SVG {
			t.Errorf("%s does not follow the date", path)
		}
	}
}

func TestTheTutorPlaysEachVariantToItsEnd(t *testing.T) {
	for name := range dailyVariants {
		position := variant.Position{Puzzle: fetch[variantReply](t, "/daily/"+name, "").Puzzle}
		for !position.Solved() {
			for _, reply := range fetch[variantTutorReply](t, "/variant/tutor", encode(t, position)).Steps {
				position = position.Apply(reply.Step)
			}
		}
		if got := fetch[variantCheckReply](t, "/variant/check", encode(t, position)); !got.Solved || !got.Mistakes.Empty() {
			t.Errorf("the finished %s gives %+v", name, got)
		}
	}
}

func TestAVariantsHintsNotesAndMistakes(t *testing.T) {
	german, _ := logic.LanguageFor("de")
	position := variant.Position{Puzzle: fetch[variantReply](t, "/daily/mini", "").Puzzle}
	hint := fetch[variantTutorReply](t, "/variant/tutor", encode(t, position), "de-AT").Steps[0]
	if hint.Nudge != hint.Step.Text(german, logic.Nudge) || hint.Full != hint.Step.Text(german, logic.Full) ||
		!strings.Contains(hint.SVG, "<circle") {
		t.Errorf("got %+v", hint)
	}
	move := hint.Step.Place[0]
	notes := fetch[variantNotesReply](t, "/variant/notes", encode(t, position)).Notes
	if len(notes) != 36 || !notes[move.Cell.Row*6+move.Cell.Col].Has(move.Digit) {
		t.Errorf("%v is not among the notes %v", move, notes)
	}
	position.Entries = position.Grid().With(move.Cell, move.Digit%6+1)
	checked := fetch[variantCheckReply](t, "/variant/check", encode(t, position), "de")
	if checked.Solved || checked.Mistakes.Empty() || checked.Text != checked.Mistakes.Text(german) {
		t.Errorf("a wrong move gives %+v", checked)
	}
	response := send(testGame(), "/variant/tutor", encode(t, position), "de")
	body := response.Body.String()
	if response.Code != http.StatusConflict || !strings.Contains(body, checked.Text) || !strings.Contains(body, `["`+move.Cell.String()) {
		t.Errorf("a hint after a wrong move: %d %s", response.Code, body)
	}
}
