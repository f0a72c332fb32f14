package format_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
	"github.com/sudoku/sudoku/variant/format/internal/lzstring"
	"pgregory.net/rapid"
)

func readEntry(t sudokutest.Failer, text string) (entry format.Entry) {
	t.Helper()
	count := 0
	for e, err := range format.NewReader(strings.NewReader(text)).Entries() {
		if err != nil {
			t.Fatalf("%.2000s: %v", text, err)
		}
		entry, count = e, count+1
	}
	same(t, 1, count)
	return entry
}

func readPuzzle(t sudokutest.Failer, text string) variant.Puzzle {
	t.Helper()
	return readEntry(t, text).Puzzle()
}

// written returns the JSON that a Writer makes, unpacked if it is in a link.
func written(t sudokutest.Failer, form format.Form, p variant.Puzzle, solution variant.Grid) string {
	t.Helper()
	var out strings.Builder
	if err := format.NewWriter(&out, form).WriteSolved(p, solution); err != nil {
		t.Fatalf("%v: %v", form, err)
	}
	if strings.HasPrefix(out.String(), "{") {
		return out.String()
	}
	return unpacked(t, out.String())
}

func unpacked(t sudokutest.Failer, link string) string {
	t.Helper()
	_, payload, _ := strings.Cut(link, "N4Ig")
	text, _, err := lzstring.Unpack("N4Ig"+strings.ReplaceAll(payload, "%2F", "/"), 1<<22)
	same(t, nil, err)
	return text
}

// ruleSet returns a puzzle's rules, each once, in an order of their own.
func ruleSet(p variant.Puzzle) (rules []string) {
	for _, r := range p.Rules {
		rules = append(rules, fmt.Sprint(r.Kind, r.Cells, r.Values))
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}

var noSolution variant.Grid

// comesBack checks that some input gives its JSON back, directly and by way of ours.
func comesBack(t sudokutest.Failer, input, itsJSON string, form format.Form) {
	t.Helper()
	e, want := readEntry(t, input), meaning(t, itsJSON)
	same(t, want, meaning(t, written(t, form, e.Puzzle(), e.Solution)))

	ours := written(t, format.JSON, e.Puzzle(), e.Solution)
	stored := readEntry(t, ours)
	same(t, e.Puzzle(), stored.Puzzle())
	same(t, noSolution, stored.Solution)
	same(t, want, meaning(t, written(t, form, stored.Puzzle(), e.Solution)))
}

func TestAnyFileComesBackWhole(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		text := drawSetter(t).String()
		comesBack(t, text, text, format.FPuzzles)
	})
}

func TestAnyLinkComesBackWholeAndWithItsSolution(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		s := drawSetter(t)
		s.file["solution"] = s.solution
		text, _ := json.Marshal(s.file)
		comesBack(t, "https://f-puzzles.com/?load="+lzstring.Pack(string(text)), string(text), format.FPuzzlesLink)
	})
}

func TestSavedFilesComeBackWhole(t *testing.T) {
	paths, _ := filepath.Glob("testdata/keep/*.json")
	same(t, 9, len(paths))
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { comesBack(t, file(t, path), file(t, path), format.FPuzzles) })
	}
}

func TestPublishedFilesAndLinksComeBackWhole(t *testing.T) {
	links := lines(file(t, sudokutest.Outside(t, "variants/links.tsv")))
	same(t, 103, len(links))
	for _, link := range links {
		text := unpacked(t, link)
		comesBack(t, link, text, format.Link)
		comesBack(t, link, text, format.FPuzzles)
		comesBack(t, text, text, format.FPuzzles)
	}
	paths, _ := filepath.Glob(sudokutest.Outside(t, "variants/*.jsonl"))
	for _, path := range paths {
		for _, text := range lines(file(t, path)) {
			comesBack(t, text, text, format.FPuzzles)
		}
	}
}

func TestOnlyTheGivensChangeWithTheGivens(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		s := drawSetter(t)
		s.file["solution"] = s.solution
		e := readEntry(t, s.String())
		p := e.Puzzle()
		for range 5 {
			row, col := s.upTo(s.size-1), s.upTo(s.size-1)
			square := s.file["grid"].(jsonList)[row].(jsonList)[col].(jsonObject)
			if square["givenPencilMarks"] != nil {
				continue
			}
			if square["given"] == true {
				p.Givens = p.Givens.With(variant.Cell{Row: row, Col: col}, 0)
				delete(square, "given")
				delete(square, "value")
			} else if square["value"] == nil {
				square["given"], square["value"] = true, s.solution[row*s.size+col]
				p.Givens = p.Givens.With(variant.Cell{Row: row, Col: col}, s.solution[row*s.size+col])
			}
		}
		same(t, meaning(t, s.String()), meaning(t, written(t, format.FPuzzles, p, e.Solution)))
	})
}

func TestAFileSaysWhatItsChangedPuzzleDoes(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		s := drawSetter(t)
		text := s.String()
		p, form := readEntry(t, text).Puzzle(), pick(s, format.FPuzzles, format.Link)
		p.Rules = slices.DeleteFunc(p.Rules, func(variant.Rule) bool { return s.oneIn(3) })
		for range s.upTo(3) {
			kind := pick(s, variant.KindAntiKing, variant.KindNegativeXV, variant.KindRenban, variant.KindXSum, variant.KindCage, variant.KindXV)
			if r, ok := drawRule(t, p, kind); ok {
				p.Rules = append(p.Rules, r)
			}
		}
		if s.oneIn(3) {
			p.Title, p.Description = pick(s, "", "New"), "New words."
		}
		out := written(t, form, p, noSolution)
		got := readEntry(t, out).Puzzle()
		same(t, ruleSet(p), ruleSet(got))
		same(t, []string{p.Givens.String(), p.Title, p.Author}, []string{got.Givens.String(), got.Title, got.Author})
		same(t, p.Regions, got.Regions)
		if p.Description != "" {
			same(t, p.Description, got.Description)
		}
		before, after := meaning(t, text), meaning(t, out)
		for _, key := range []string{"fogofwar", "foglight", "triggereffect", "marked", "featured", "stars", "highlightConflicts"} {
			same(t, before[key], after[key])
		}
		same(t, after, meaning(t, written(t, form, got, noSolution)))
		stored := readPuzzle(t, written(t, format.JSON, p, noSolution))
		same(t, ruleSet(p), ruleSet(readPuzzle(t, written(t, form, stored, noSolution))))
	})
}

func TestOurJSONNeverHasTheSolution(t *testing.T) {
	sudokutest.Check(t, func(t *rapid.T) {
		s := drawSetter(t)
		e := readEntry(t, s.String())
		for _, text := range []string{written(t, format.JSON, e.Puzzle(), e.Solution), written(t, format.FPuzzles, e.Puzzle(), noSolution)} {
			symbols := strings.NewReplacer("[", "", "]", "", ",", "", "10", "A").Replace(text)
			if strings.Contains(symbols, s.solutionText()) || strings.Contains(text, s.solutionText()) || strings.Contains(text, "solution") {
				t.Fatalf("the solution is in %s", text)
			}
		}
		var extra struct{ Grid [][]struct{ Value any } }
		_ = json.Unmarshal(e.Variant.Extra, &extra) // it may be empty
		shown := 0
		for i, square := range slices.Concat(extra.Grid...) {
			if square.Value == float64(s.solution[i]) {
				shown++
			}
		}
		if 2*shown > len(s.solution) || shown > 0 && e.Solution != noSolution {
			t.Fatalf("%d of its digits are in %s", shown, e.Variant.Extra)
		}
	})
}

const solved4 = "1234341221434321"

func TestTheSolutionIsReadFromWhereverItIsStated(t *testing.T) {
	entered := func(form string) (squares []string) {
		for _, digit := range solved4 {
			squares = append(squares, fmt.Sprintf(form, digit))
		}
		return squares
	}
	for _, text := range []string{
		fpuzzle(`"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]`),
		fpuzzle(`"solution":["1","2","3","4","3","4","1","2","2","1","4","3","4","3","2","1"]`),
		fpuzzle(`"solution":[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]`),
		fpuzzle(`"solution":"` + solved4 + `"`),
		fpuzzle(`"solution":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"metadata":{"solution":"` + solved4 + `"}`),
		fpuzzle(`"cage":[{"value":"solution: ` + solved4 + `"}]`),
		fpuzzle(`"answer":["1234","3412","2143","4321"]`),
		fpuzzle(`"archive":{"kept":"1234 3412 2143 4321"}`),
		fpuzzle("", entered(`{"value":%c}`)...),
		fpuzzle("", entered(`{"centerPencilMarks":[%c]}`)...),
	} {
		e := readEntry(t, text)
		same(t, solved4, e.Solution.String())
		same(t, nil, e.Variant.Unread)
		if extra := string(e.Variant.Extra); strings.ContainsAny(extra, "234") {
			t.Errorf("%s leaves %s", text, extra)
		}
		link := written(t, format.Link, e.Puzzle(), e.Solution)
		same(t, e.Solution, readEntry(t, link).Solution)
		same(t, true, strings.Contains(link, `"solution`))
	}
	same(t, noSolution, readEntry(t, fpuzzle(`"solution":"................"`, `{"value":1}`)).Solution)
}

func TestWriteSolvedChecksTheSolution(t *testing.T) {
	p := readPuzzle(t, fpuzzle(`"diagonal-":true`, `{"value":1,"given":true}`))
	for solution, cause := range map[string]string{
		classic:            "is 9x9",
		"123434122143432.": "no digit at r4c4",
		"2134341212434321": "given at r1c1",
		solved4:            "diagonal",
	} {
		for _, form := range writable[:4] {
			var out strings.Builder
			var refusal *sudoku.OptionError
			err := format.NewWriter(&out, form).WriteSolved(p, grid(solution))
			if !errors.As(err, &refusal) || refusal.Option != "solution" || !strings.Contains(err.Error(), cause) || out.Len() > 0 {
				t.Errorf("%s as %v gave %v", solution, form, err)
			}
		}
	}
}

func TestTheMetadataHasRulesAndTexts(t *testing.T) {
	e := readEntry(t, file(t, "testdata/keep/rule-in-metadata-object.json"))
	p := e.Puzzle()
	same(t, []string{"T", "A", "R", solved4}, []string{p.Title, p.Author, p.Description, e.Solution.String()})
	same(t, []variant.Rule{variant.AntiKnight()}, p.Rules)
	same(t, []variant.Rule{variant.AntiKnight()}, readPuzzle(t, file(t, "testdata/keep/rule-in-metadata-cage.json")).Rules)
	same(t, nil, readPuzzle(t, fpuzzle(`"metadata":{"antiking":false},"cage":[{"value":"antiknight: false"}]`)).Rules)
	same(t, "A\nB", readPuzzle(t, fpuzzle(`"cage":[{"value":"rules: A"},{"value":"rules: B"}]`)).Description)
	same(t, "A\nB", readPuzzle(t, fpuzzle(`"metadata":{"rules":["A","B"]}`)).Description)
	_ = refused(t, fpuzzle(`"metadata":{"norowcol":true}`), 0, 2, "norowcol")
	_ = refused(t, fpuzzle(`"cage":[{"value":"norowcol: true"}]`), 0, 2, "norowcol")
	_ = refused(t, fpuzzle(`"metadata":{"nonconsecutive":true}`), 0, 2, `unknown rule "nonconsecutive"`)
}

// afterGrid returns what a 4x4 file gives when its rules are changed, but for its head.
func afterGrid(t *testing.T, form format.Form, keys string, change func([]variant.Rule) []variant.Rule) jsonObject {
	t.Helper()
	p := readPuzzle(t, fpuzzle(keys))
	p.Rules = change(p.Rules)
	got := meaning(t, written(t, form, p, noSolution))
	same(t, got, meaning(t, written(t, form, readPuzzle(t, written(t, format.JSON, p, noSolution)), noSolution)))
	delete(got, "ruleset")
	return got
}

func TestEntriesAndPicturesFollowTheirRules(t *testing.T) {
	type rules = []variant.Rule
	a, b := `["R1C1","R1C2"]`, `["R3C1","R3C2","R3C3"]`
	withoutFirst := func(r rules) rules { return r[1:] }
	adding := func(more variant.Rule) func(rules) rules { return func(r rules) rules { return append(r, more) } }
	only := func(one variant.Rule) func(rules) rules { return func(rules) rules { return rules{one} } }
	for name, c := range map[string]struct {
		before string
		change func(rules) rules
		after  string
	}{
		"a line goes with its picture": {
			`"renban":[{"lines":[` + a + `,` + b + `]}],"line":[{"lines":[["R1C2","R1C1"],` + b + `],"outlineC":"red"}]`, withoutFirst,
			`"renban":[{"lines":[` + b + `]}],"line":[{"lines":[` + b + `],"outlineC":"red"}]`,
		},
		"of two pictures on one path, the rule's own goes": {
			`"renban":[{"lines":[` + a + `]}],"whispers":[{"lines":[` + a + `]}],` +
				`"line":[{"lines":[` + a + `],"fromConstraint":"Renban"},{"lines":[` + a + `],"fromConstraint":"German Whispers"}]`, withoutFirst,
			`"whispers":[{"lines":[` + a + `]}],"line":[{"lines":[` + a + `],"fromConstraint":"German Whispers"}]`,
		},
		"other drawings stay": {
			`"xsum":[{"cell":"R0C1","value":"3"}],"text":[{"cells":["R0C1"],"value":"3"},{"cells":["R0C2"],"value":"Hi"}]`, withoutFirst,
			`"text":[{"cells":["R0C2"],"value":"Hi"}]`,
		},
		"a shared cage shrinks": {
			`"rowindexer":[{"cells":["R1C1"]},{"cells":["R1C2"]}],"cage":[{"cells":` + a + `,"fromConstraint":"Row Indexer"}]`, withoutFirst,
			`"rowindexer":[{"cells":["R1C2"]}],"cage":[{"cells":["R1C2"],"fromConstraint":"Row Indexer"}]`,
		},
		"a drawn line becomes the picture of a new rule": {
			`"line":[{"lines":[` + a + `],"outlineC":"red"}]`, adding(variant.Renban(at("r1c1 r1c2")...)),
			`"line":[{"lines":[` + a + `],"outlineC":"red"}],"renban":[{"lines":[` + a + `]}]`,
		},
		"another rule's picture does not": {
			`"nabner":[{"lines":[` + a + `]}],"line":[{"lines":[` + a + `]}]`, adding(variant.Renban(at("r1c1 r1c2")...)),
			`"nabner":[{"lines":[` + a + `]}],"renban":[{"lines":[` + a + `]}],` +
				`"line":[{"lines":[` + a + `]},{"lines":[` + a + `],"outlineC":"#F067F0","width":0.4,"fromConstraint":"Renban"}]`,
		},
		"a cage keeps its colour with a sum": {
			`"killercage":[{"cells":` + a + `,"outlineC":"red"}]`, only(variant.Cage(3, at("r1c1 r1c2")...)),
			`"killercage":[{"cells":` + a + `,"outlineC":"red","value":"3"}]`,
		},
		"and without": {
			`"killercage":[{"cells":` + a + `,"outlineC":"red","value":"3"}]`, only(variant.Cage(0, at("r1c1 r1c2")...)),
			`"killercage":[{"cells":` + a + `,"outlineC":"red"}]`,
		},
		"a blank clue is filled": {
			`"sandwichsum":[{"cell":"R0C1"},{"cell":"R0C2"}]`, adding(variant.Sandwich(5, variant.Cell{}, variant.Down)),
			`"sandwichsum":[{"cell":"R0C1","value":"5"},{"cell":"R0C2"}]`,
		},
		"a blank mark is filled from either side": {
			`"xv":[{"cells":["R1C2","R1C1"]}]`, adding(variant.XV(5, variant.Cell{}, variant.Cell{Col: 1})),
			`"xv":[{"cells":["R1C2","R1C1"],"value":"V"}]`,
		},
		"a switch goes from everywhere": {
			`"antiking":true,"metadata":{"antiking":true,"source":"s"},"cage":[{"value":"antiking: true"}]`, withoutFirst,
			`"metadata":{"source":"s"}`,
		},
		"fog stays in the negatives": {`"negative":["xv","foglight"]`, only(variant.NegativeRatio()), `"negative":["foglight","ratio"]`},
	} {
		t.Run(name, func(t *testing.T) {
			same(t, meaning(t, fpuzzle(c.after)), afterGrid(t, format.FPuzzles, c.before, c.change))
			same(t, meaning(t, fpuzzle(c.after)), afterGrid(t, format.Link, c.before, c.change))
		})
	}
}

func TestARemovedClueIsNotInOurJSON(t *testing.T) {
	p := readPuzzle(t, fpuzzle(`"xsum":[{"cell":"R0C1","value":"7"}],"text":[{"cells":["R0C1"],"value":"7"}]`))
	p.Rules = nil
	same(t, 0, strings.Count(written(t, format.JSON, p, noSolution), "7"))
}

func TestAFileThatBecomesALinkGetsWhatAPlayerNeeds(t *testing.T) {
	text := fpuzzle(`"antiknight":true,"renban":[{"lines":[["R1C1","R1C2"]]}]`, `{"givenPencilMarks":[1,2]}`)
	link := written(t, format.Link, readPuzzle(t, text), noSolution)
	for _, needed := range []string{"knight's move", `"fromConstraint":"Renban"`, "centerPencilMarks"} {
		same(t, 1, strings.Count(link, needed))
	}
}

func TestAnAddedRuleIsToldOnce(t *testing.T) {
	const knight = "Cells a knight's move apart differ."
	for _, text := range []string{
		file(t, "testdata/keep/added-rule-unsaid.json"),
		file(t, "testdata/keep/orange-whispers.json"),
		fpuzzle(`"ruleset":"The line is a knight's tour."`),
		fpuzzle(`"metadata":{"rules":"R"}`),
		fpuzzle(`"cage":[{"value":"rules: A"},{"value":"rules: B"}]`),
		fpuzzle(`"odd":[{"cell":"R1C1"}]`),
		`{"givens":"................","description":"Normal rules."}`,
	} {
		p := readPuzzle(t, text)
		description := p.Description
		p.Rules = append(p.Rules, variant.AntiKnight())
		for _, form := range []format.Form{format.JSON, format.FPuzzles, format.Link, format.JSON, format.Link, format.FPuzzles} {
			out := written(t, form, p, noSolution)
			if form != format.JSON && (strings.Count(out, knight) != 1 || strings.Contains(out, "green line")) {
				t.Errorf("%s became %s", text, out)
			}
			p = readPuzzle(t, out)
			same(t, description, p.Description)
		}
		p.Rules = slices.DeleteFunc(p.Rules, func(r variant.Rule) bool { return r.Kind == variant.KindAntiKnight })
		same(t, 0, strings.Count(written(t, format.Link, p, noSolution), knight))
	}
	named := variant.Puzzle{Description: "Anti-knight.", Rules: []variant.Rule{variant.AntiKnight()}}
	same[any](t, named.Description, meaning(t, written(t, format.Link, named, noSolution))["ruleset"])
}

func TestIgnoreUnreadKeepsTheDrawing(t *testing.T) {
	text := file(t, "testdata/keep/drawn-rule.json")
	same(t, []string{`values of "killercage" that are no clue (at r3c1)`, `drawings in "line" (at r1c1)`}, readPuzzle(t, text).Unread)
	r := format.NewReader(strings.NewReader(text))
	r.IgnoreUnread = true
	for p, err := range r.All() {
		same(t, nil, err)
		same(t, nil, slices.Concat(p.Unread, r.Warnings()))
		same(t, meaning(t, text), meaning(t, written(t, format.FPuzzles, p, noSolution)))
	}
}

func TestExtraBuiltByHandIsRefusedOrHarmless(t *testing.T) {
	p := variant.Puzzle{Givens: grid("1..............."), Rules: []variant.Rule{variant.Odd(variant.Cell{Row: 2})}, Title: "T"}
	for extra, isRefused := range map[string]bool{
		`null`: false, ``: false, `{}`: false, `{"size":9,"title":"U","ruleset":"V","antiknight":true,"negative":["xv"]}`: false,
		`{"even":[{"cell":"R1C1"}],"odd":null,"cage":[{"cells":["R1C1"],"value":"DR5"},{"value":"antiking: true"}]}`: false,
		`{"solution":"` + solved4 + `","metadata":{"solution":"` + solved4 +
			`"},"$described":7,"$answer":[]}`: false,
		`{"grid":[[{"value":2,"given":true},{"value":3,"given":true},{"region":9},{"givenPencilMarks":[1]}]` +
			strings.Repeat(`,[{},{},{},{}]`, 3) + `]}`: false,

		`[]`: true, `"text"`: true, `{`: true, `{"a":1}{"b":2}`: true, `{"a":1,"a":2}`: true, `{"grid":[[{}]]}`: true, `{"odd":7}`: true,
		`{"odd":[7]}`: true, `{"thermos":[[1,2]]}`: true, `{"metadata":{"norowcol":true}}`: true,
		`{"arrow":[{"cells":[],"lines":[["R1C1","R1C2"]]}]}`:                true,
		`{"a":` + strings.Repeat("[", 100) + strings.Repeat("]", 100) + `}`: true, `{"a":"` + strings.Repeat("a", variant.MaxExtra) + `"}`: true,
	} {
		p.Extra = []byte(extra)
		var out strings.Builder
		var refusal *sudoku.OptionError
		err := format.NewWriter(&out, format.FPuzzles).Write(p)
		if isRefused {
			if !errors.As(err, &refusal) || refusal.Option != "Extra" || out.Len() > 0 {
				t.Errorf("%.80s gave %v", extra, err)
			}
			continue
		}
		same(t, nil, err)
		got := readEntry(t, out.String())
		got.Variant.Extra = p.Extra
		same(t, p, got.Puzzle())
		same(t, noSolution, got.Solution)
		same(t, nil, format.NewWriter(&out, format.JSON).Write(p))
	}
}

func TestUnreadIsNeverLost(t *testing.T) {
	drawn := readPuzzle(t, file(t, "testdata/keep/cage-label.json"))
	unsaid := variant.Puzzle{Unread: []string{"a rule in words"}, Extra: []byte(`{"fogofwar":["R1C1"]}`)}
	for p, forms := range map[*variant.Puzzle][]format.Form{&drawn: writable[4:], &unsaid: writable[1:]} {
		for _, form := range forms {
			var refusal *sudoku.OptionError
			if err := format.NewWriter(&strings.Builder{}, form).Write(*p); !errors.As(err, &refusal) || refusal.Option != "Form" {
				t.Errorf("%v gave %v", form, err)
			}
		}
	}
}
