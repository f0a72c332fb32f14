package bridge_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/sudoku/sudoku/game"
	"github.com/sudoku/sudoku/game/bridge"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

// The solution of this puzzle is 1234 3412 2143 4321.
const (
	tinyPuzzle = `{"givens":"1.3...1.2.4..3..","rules":[{"kind":"cage","cells":["r2c1","r2c2"],"values":[7]}]}`
	tinyGame   = `{"puzzle":` + tinyPuzzle + `}`
)

type reply struct {
	text     string
	Language string
	Game     json.RawMessage
	Board    struct {
		Givens, Entries []int
		Notes           []variant.DigitSet
	}
	Solved, CanUndo, CanRedo bool
	Hint                     []struct {
		Nudge, Where, Full string
		Step               variant.Step
	}
	Cages             []struct{ Combinations []variant.DigitSet }
	Mistakes, Picture json.RawMessage
	Error             struct{ Code, Message string }
}

func send(t sudokutest.Failer, request string) reply {
	t.Helper()
	r := reply{text: bridge.Call(request)}
	if err := json.Unmarshal([]byte(r.text), &r); err != nil || r.Error.Code == "internal" {
		t.Fatalf("%.300s gives %.300s (%v)", request, r.text, err)
	}
	return r
}

func call(t sudokutest.Failer, format string, args ...any) reply {
	t.Helper()
	r := send(t, fmt.Sprintf(format, args...))
	if r.Error.Code != "" {
		t.Fatalf("%s gives %s", format, r.text)
	}
	return r
}

func encode[T any](t sudokutest.Failer, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(text)
}

func (r reply) steps() (steps []variant.Step) {
	for _, worded := range r.Hint {
		steps = append(steps, worded.Step)
	}
	return steps
}

func TestFrozenReplies(t *testing.T) {
	const board = `"board":{"size":4,"regions":[["r1c1","r1c2","r2c1","r2c2"],["r1c3","r1c4","r2c3","r2c4"],` +
		`["r3c1","r3c2","r4c1","r4c2"],["r3c3","r3c4","r4c3","r4c4"]],"givens":[1,0,3,0,0,0,1,0,2,0,4,0,0,3,0,0],` +
		`"entries":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"notes":[[],[],[],[],[],[],[],[],[],[],[],[],[],[],[],[]]}`
	var puzzle variant.Puzzle
	if err := puzzle.UnmarshalJSON([]byte(tinyPuzzle)); err != nil {
		t.Fatal(err)
	}
	state := `{"language":"en","game":` + tinyGame + `,` + board + `,"rules":` + encode(t, puzzle.RulesText(logic.Language{})) +
		`,"solved":false,"canundo":false,"canredo":false`
	for request, want := range map[string]string{
		`{"request":"kinds"}`: `{"language":"en","kinds":` + encode(t, game.Kinds()) + `,"tiers":["beginner","easy","medium","hard","expert"]}`,
		`{"request":"start","puzzle":` + tinyPuzzle + `,"picture":null}`: state + `}`,
		`{"request":"check","game":` + tinyGame + `}`: state +
			`,"mistakes":{"cells":{"conflicts":[],"wrong":[],"badmarks":[]},"text":""}}`,
		`{"request":"inspect","game":` + tinyGame + `,"cell":"r2c1"}`: state + `,"peers":["r1c1","r1c2","r2c2","r2c3","r2c4","r3c1","r4c1"],` +
			`"cages":[{"sum":7,"cells":["r2c1","r2c2"],"combinations":[[3,4]]}]}`,
	} {
		if diff := cmp.Diff(want, bridge.Call(request)); diff != "" {
			t.Errorf("%s: %s", request, diff)
		}
	}
}

func TestACageThatNothingFitsHasAnEmptyList(t *testing.T) {
	wrong := call(t, `{"request":"enter","game":%s,"cell":"r2c1","digit":2}`, tinyGame)
	if got := call(t, `{"request":"inspect","game":%s,"cell":"r2c2"}`, wrong.Game).text; !strings.Contains(got, `"combinations":[]`) {
		t.Error(got)
	}
}

func TestInspectingHugeCagesIsBounded(t *testing.T) {
	cage := variant.Cage(78, variant.Boxes(25)[0][:6]...)
	givens, _ := variant.NewGrid(25)
	request := func(copies, timeout int) reply {
		puzzle := encode(t, variant.Puzzle{Givens: givens, Rules: slices.Repeat([]variant.Rule{cage}, copies)})
		return send(t, fmt.Sprintf(`{"request":"inspect","game":{"puzzle":%s},"cell":"r1c1","timeout":%d}`, puzzle, timeout))
	}
	if got := request(1, 600_000); len(got.Cages) != 1 || len(got.Cages[0].Combinations) != 1000 {
		t.Errorf("got %.200s", got.text)
	}
	if got := request(2000, 100); got.Error.Code != "deadline" {
		t.Errorf("got %.200s", got.text)
	}
}

func TestMovesAreThoseOfAGame(t *testing.T) {
	sudokutest.CheckSample(t, func(t *rapid.T) {
		var want game.Game
		if err := want.UnmarshalJSON([]byte(tinyGame)); err != nil {
			t.Fatal(err)
		}
		saved := json.RawMessage(tinyGame)
		for range 20 {
			cell := variant.Cell{Row: rapid.IntRange(0, 4).Draw(t, "row"), Col: rapid.IntRange(0, 3).Draw(t, "col")}
			digit := rapid.IntRange(0, 5).Draw(t, "digit")
			name := rapid.SampledFrom([]string{"enter", "note", "autonotes", "undo", "redo", "show"}).Draw(t, "request")
			keys, err := move(&want, name, cell, digit)
			got := send(t, fmt.Sprintf(`{"request":%q,"game":%s%s}`, name, saved, keys))
			if err != nil {
				if got.Error.Code != "argument" {
					t.Fatalf("got %s, want %v", got.text, err)
				}
				continue
			}
			saved = got.Game
			entries, _ := variant.NewGrid(4, got.Board.Entries...)
			if string(saved) != encode(t, want) || entries != want.Position().Entries || !slices.Equal(got.Board.Notes, want.Notes()) ||
				got.CanUndo != want.CanUndo() || got.CanRedo != want.CanRedo() {
				t.Fatalf("got %s, want %s", got.text, encode(t, want))
			}
		}
	})
}

// move does in g what a request does, and returns the request's further keys.
func move(g *game.Game, request string, cell variant.Cell, digit int) (keys string, err error) {
	keys = fmt.Sprintf(`,"cell":"%v","digit":%d`, cell, digit)
	switch request {
	case "enter":
		return keys, g.Enter(cell, digit)
	case "note":
		return keys, g.Note(cell, digit)
	case "autonotes":
		g.AutoNotes()
	case "undo":
		g.Undo()
	case "redo":
		g.Redo()
	}
	return "", nil
}

// digitsOf strips all else, so that a solution would show in whatever form it were written.
func digitsOf(text string) string {
	return strings.Map(func(r rune) rune {
		if '1' <= r && r <= '9' {
			return r
		}
		return -1
	}, text)
}

func TestHintsFinishEachKindAndNoReplyHoldsTheSolution(t *testing.T) {
	for _, kind := range game.Kinds() {
		if kind == game.Large && !sudokutest.Long() {
			continue
		}
		puzzle, err := game.Puzzle(t.Context(), kind, game.Medium, 1<<63+1, 5)
		if err != nil {
			t.Fatal(err)
		}
		solution, err := variant.Solve(t.Context(), puzzle)
		if err != nil {
			t.Fatal(err)
		}
		r := call(t, `{"request":"new","kind":%q,"tier":"medium","seed":"9223372036854775809","n":5,"check":true,"picture":"light"}`, kind)
		if want := `{"puzzle":` + encode(t, puzzle) + `}`; string(r.Game) != want {
			t.Fatalf("got %s, want %s", r.Game, want)
		}
		secret := digitsOf(solution.String())
		for !r.Solved {
			hint := call(t, `{"request":"hint","game":%s}`, r.Game)
			if len(hint.Hint) == 0 || strings.Contains(digitsOf(r.text+hint.text), secret) {
				t.Fatalf("%s has the solution %v, or no hint: %s %s", kind, solution, r.text, hint.text)
			}
			r = call(t, `{"request":"apply","game":%s,"steps":%s}`, hint.Game, encode(t, hint.steps()))
		}
		if end := call(t, `{"request":"hint","game":%s}`, r.Game); end.Hint != nil || !end.Solved {
			t.Errorf("a hint at the end of %s gives %s", kind, end.text)
		}
	}
}

func TestTheLongestProofsFitTheLimitsOnSteps(t *testing.T) {
	if !sudokutest.Long() {
		t.Skip("needs SUDOKU_LONG")
	}
	const monster = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
	proofs := 0
	for r := call(t, `{"request":"start","puzzle":{"givens":%q}}`, monster); !r.Solved; {
		hint := call(t, `{"request":"hint","game":%s,"timeout":600000}`, r.Game)
		proofs += strings.Count(hint.text, `"proof"`)
		r = call(t, `{"request":"apply","game":%s,"steps":%s}`, hint.Game, encode(t, hint.steps()))
	}
	if proofs == 0 {
		t.Error("no hint had a proof")
	}
}

func TestAPuzzlesOwnSolutionIsNotSentOn(t *testing.T) {
	r := call(t, `{"request":"start","puzzle":{"givens":"123434122143432.","solution":"1234341221434321"}}`)
	if strings.Contains(r.text, "1234341221434321") {
		t.Error(r.text)
	}
}

func TestMistakesComeBeforeAHint(t *testing.T) {
	wrong := call(t, `{"request":"enter","game":%s,"cell":"r1c2","digit":4}`, tinyGame)
	got := call(t, `{"request":"hint","game":%s}`, wrong.Game)
	const want = `{"cells":{"conflicts":[],"wrong":["r1c2"],"badmarks":[]},"text":"The entry in r1c2 is wrong."}`
	if wrong.Mistakes != nil || got.Hint != nil || string(got.Mistakes) != want {
		t.Errorf("got %s, and then %s", wrong.text, got.text)
	}
}

func TestPicturesAreThoseOfAGame(t *testing.T) {
	var g game.Game
	if err := g.UnmarshalJSON([]byte(tinyGame)); err != nil {
		t.Fatal(err)
	}
	steps := call(t, `{"request":"hint","game":%s}`, tinyGame).steps()
	for name, detail := range map[string]logic.Detail{`"nudge"`: logic.Nudge,
		`"where"`: logic.Where, `"full"`: logic.Full, "null": logic.Full} {
		light, _ := g.Picture(detail, steps...)
		for theme, want := range map[string]string{"light": encode(t, light), "dark": encode(t, light.Dark())} {
			got := call(t, `{"request":"show","game":%s,"steps":%s,"detail":%s,"picture":%q}`, tinyGame, encode(t, steps), name, theme)
			if diff := cmp.Diff(want, string(got.Picture)); diff != "" {
				t.Errorf("%s, %s: %s", name, theme, diff)
			}
		}
	}
	applied := call(t, `{"request":"apply","game":%s,"steps":%s,"picture":"light"}`, tinyGame, encode(t, steps))
	if diff := cmp.Diff(call(t, `{"request":"show","game":%s,"picture":"light"}`, applied.Game).Picture, applied.Picture); diff != "" {
		t.Errorf("after apply: %s", diff)
	}
}

func TestWordsAreInTheBestLanguage(t *testing.T) {
	for list, want := range map[string]string{
		"": "en", "*": "en", "sv": "en", ";;q=x": "en", "en-GB,de;q=0.9": "en", "es-419": "es", "pt_BR": "pt", "xx, de": "de", "fr,de": "fr",
		"sv, de;q=0.5, fr; Q=0.8": "fr", "fr;q=0": "en", "fr;q=x, de-CH;q=0.1": "de", " JA ": "ja", "zh-Hans-CN": "zh", "deu": "en",
	} {
		r := call(t, `{"request":"hint","game":%s,"language":%q}`, tinyGame, list)
		language, _ := logic.LanguageFor(want)
		h := r.Hint[0]
		wanted := []string{want, h.Step.Text(language, logic.Nudge), h.Step.Text(language, logic.Where), h.Step.Text(language, logic.Full)}
		if diff := cmp.Diff(wanted, []string{r.Language, h.Nudge, h.Where, h.Full}); diff != "" {
			t.Errorf("%q: %s", list, diff)
		}
	}
}

func TestErrorsHaveACodeAndNameTheirCause(t *testing.T) {
	on := func(name, keys string) string { return `{"request":"` + name + `","game":` + tinyGame + keys + `}` }
	const daily = `{"request":"new","kind":"mini","tier":"easy","n":1,"seed":`
	for _, c := range []struct{ request, code, says string }{
		{``, "json", "end of JSON"},
		{`{"request":"kinds"} x`, "json", "byte 21"},
		{`null`, "json", "null"},
		{`[1]`, "json", "[1]"},
		{`{}`, "request", "missing"},
		{`{"request":"solve"}`, "request", `"solve"`},
		{`{"request":7}`, "request", "7"},
		{`{"request":"hint"}`, "request", `needs "game"`},
		{`{"request":"hint","game":null}`, "request", `needs "game"`},
		{on("enter", `,"cell":"r1c2"`), "request", `needs "digit"`},
		{on("hint", `,"Language":"de"`), "request", `no "Language"`},
		{on("undo", `,"cell":"r1c2"`), "request", `no "cell"`},
		{on("enter", `,"cell":"r1c1","digit":2`), "argument", "r1c1"},
		{on("enter", `,"cell":"r1c2","digit":5`), "argument", "5"},
		{on("enter", `,"cell":"r1c2","digit":"5"`), "argument", "digit"},
		{on("inspect", `,"cell":"r5c1"`), "argument", "r5c1"},
		{on("show", `,"picture":"blue"`), "argument", "blue"},
		{on("show", `,"detail":"all"`), "argument", "all"},
		{on("show", `,"timeout":0`), "argument", "timeout"},
		{on("show", `,"timeout":600001`), "argument", "timeout"},
		{on("apply", `,"steps":[{}`+strings.Repeat(`,{}`, 100)+`]`), "argument", "100 steps"},
		{on("show", `,"steps":[`+strings.Repeat(" ", 1<<20)+`]`), "argument", "1048576 bytes"},
		{on("apply", `,"steps":[{"place":[{"cell":"r1c2","digit":2},{"cell":"r1c4","digit":4}]}]`), "argument", "one digit"},
		{on("apply", `,"steps":[{"full":"","step":{"place":[{"cell":"r1c2","digit":2}]}}]`), "argument", `the "step" of each`},
		{on("show", `,"steps":[null]`), "argument", `the "step" of each`},
		{`{"request":"show","game":{"puzzle":7}}`, "argument", "game"},
		{daily + `-1}`, "argument", "seed"},
		{daily + `1e21}`, "argument", "seed"},
		{`{"request":"new","kind":"maxi","tier":"easy","n":1,"seed":1}`, "argument", "maxi"},
		{`{"request":"new","kind":"mini","tier":"evil","n":1,"seed":1}`, "argument", "evil"},
		{`{"request":"start","puzzle":{"givens":"1..............."}}`, "puzzle", "more than one"},
		{`{"request":"hint","game":{"puzzle":{"givens":"1..............."}}}`, "puzzle", "more than one"},
		{`{"request":"start","puzzle":{"givens":"11.............."}}`, "puzzle", "r1c2"},
		{`{"request":"new","kind":"large","tier":"expert","n":1,"seed":1,"timeout":1}`, "deadline", "deadline"},
		{strings.Repeat(" ", bridge.MaxRequest+1), "size", "4194304"},
		{on("show", `,"steps":`+strings.Repeat("[", 32)+strings.Repeat("]", 32)), "size", "33 deep"},
		{`{"request":"start","puzzle":{"givens":"1234341221434321","title":"` + strings.Repeat("<", 200_000) + `"}}`, "size", "puzzle"},
	} {
		got := send(t, c.request)
		if got.Error.Code != c.code || !strings.Contains(got.Error.Message, c.says) || got.Game != nil {
			t.Errorf("%.200s gives %.200s, want %s naming %s", c.request, got.text, c.code, c.says)
		}
	}
}

func TestBracketsInTextAreNoNesting(t *testing.T) {
	title := `\"` + strings.Repeat("[", 40)
	if r := call(t, `{"request":"start","puzzle":{"givens":"1234341221434321","title":"%s"}}`, title); !strings.Contains(r.text, title) {
		t.Error(r.text)
	}
}

// send fails on the code "internal", which is that of a panic.
func TestNoValueMakesAFault(t *testing.T) {
	hint := encode(t, call(t, `{"request":"hint","game":%s}`, tinyGame).steps())
	requests := []map[string]string{
		{"request": `"new"`, "kind": `"mini"`, "tier": `"easy"`, "seed": "1", "n": "1"},
		{"request": `"start"`, "puzzle": tinyPuzzle},
		{"request": `"show"`, "game": tinyGame, "steps": hint, "detail": `"where"`},
		{"request": `"show"`, "game": tinyGame, "steps": hint},
		{"request": `"apply"`, "game": tinyGame, "steps": hint},
		{"request": `"inspect"`, "game": tinyGame, "cell": `"r2c1"`},
		{"request": `"hint"`, "game": string(call(t, `{"request":"autonotes","game":%s}`, tinyGame).Game)},
	}
	odd := rapid.SampledFrom([]string{"null", "0", "-1", "26", "9", "1e99",
		"true", `""`, `"r25c25"`, `"region 25"`, "[]", "{}", "[null]", "[{}]"})
	sudokutest.Check(t, func(t *rapid.T) {
		for _, request := range requests {
			text := `{"check":true,"picture":"dark"`
			for _, key := range slices.Sorted(maps.Keys(request)) {
				text += fmt.Sprintf(",%q:%s", key, request[key])
			}
			// What follows a colon or an opening bracket is a value.
			at := rapid.IntRange(0, len(text)).Draw(t, "at")
			if next := strings.IndexAny(text[at:], ":["); next >= 0 {
				at += next + 1
				var value json.RawMessage
				_ = json.NewDecoder(strings.NewReader(text[at:])).Decode(&value)
				text = text[:at] + odd.Draw(t, "value") + text[at+len(value):]
			}
			send(t, text+"}")
		}
	})
}
