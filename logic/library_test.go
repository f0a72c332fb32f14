package logic_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/logic"
)

// libraryCodes maps the codes of HoDoKu's library of cases onto our techniques.
var libraryCodes = map[string][]logic.Technique{
	"0000": {logic.LastCell}, "0002": {logic.HiddenSingleBox, logic.HiddenSingleLine}, "0003": {logic.NakedSingle},
	"0100": {logic.Pointing}, "0101": {logic.Claiming},
	"0110": {logic.NakedPair}, "0111": {logic.NakedTriplet},
	"0200": {logic.NakedPair}, "0201": {logic.NakedTriplet}, "0202": {logic.NakedQuad},
	"0210": {logic.HiddenPair}, "0211": {logic.HiddenTriplet}, "0212": {logic.HiddenQuad},
	"0300": {logic.XWing}, "0301": {logic.Swordfish}, "0302": {logic.Jellyfish},
	"0310": {logic.FinnedXWing}, "0311": {logic.FinnedSwordfish}, "0312": {logic.FinnedJellyfish},
	"0320": {logic.FinnedXWing}, "0321": {logic.FinnedSwordfish}, "0322": {logic.FinnedJellyfish},
	"0400": {logic.Skyscraper}, "0401": {logic.TwoStringKite}, "0402": {logic.EmptyRectangle}, "0403": {logic.TurbotFish},
	"0500": {logic.SimpleColoring}, "0501": {logic.SimpleColoring},
	"0600": {logic.UniqueLoop}, "0601": {logic.UniqueLoop}, "0602": {logic.UniqueLoop}, "0603": {logic.UniqueLoop}, "0604": {logic.UniqueLoop},
	"0606": {logic.HiddenRectangle}, "0610": {logic.BivalueGrave},
	"0701": {logic.XChain}, "0702": {logic.XYChain}, "0703": {logic.RemotePair},
	"0706": {logic.XCycle, logic.YCycle, logic.MixedCycle}, "0707": {logic.ForcingChain}, "0708": {logic.ForcingChain},
	"0800": {logic.XYWing}, "0801": {logic.XYZWing}, "0803": {logic.WWing},
	"0901": {logic.ALSXZ}, "0902": {logic.ALSXYWing}, "1101": {logic.SueDeCoq},
	"0404": {logic.TwoStringKite}, "0405": {logic.EmptyRectangle},
	"03111": {logic.FinnedSwordfish}, "03121": {logic.FinnedJellyfish}, "03211": {logic.FinnedSwordfish}, "03221": {logic.FinnedJellyfish},
}

// joinedCodes are the dual and Siamese patterns, each of which is two of our steps.
var joinedCodes = []string{"0404", "0405", "03111", "03121", "03211", "03221"}

// readStruck reads candidates written as digit, row and column: "125 347".
func readStruck(field string) (list []logic.Candidate) {
	for _, word := range strings.Fields(field) {
		list = append(list, logic.Candidate{Cell: sudoku.Cell(word[1]-'1')*9 + sudoku.Cell(word[2]-'1'), Digit: int(word[0] - '0')})
	}
	return list
}

func readLibraryPosition(t *testing.T, grid, struck string) (p logic.Position) {
	t.Helper()
	p.Entries = sudokutest.Grid(t, strings.ReplaceAll(grid, "+", ""))
	p.Puzzle = sudokutest.Grid(t, regexp.MustCompile(`\+\d`).ReplaceAllString(grid, "."))
	return p.Apply(logic.Step{Eliminate: readStruck(struck)})
}

// results lists what a step concludes. To place a digit is also to rule out the
// cell's others, which is how the library states a loop's result.
func results(p *logic.Position, step *logic.Step) []logic.Candidate {
	all := slices.Concat(step.Place, step.Eliminate)
	for _, c := range step.Place {
		if len(step.Proof) > 0 {
			all = append(all, openAmong(p, alternatives(logic.Inference{Candidate: c}))...)
		}
	}
	return all
}

func containsAll(list, wanted []logic.Candidate) bool {
	return !slices.ContainsFunc(wanted, func(c logic.Candidate) bool { return !slices.Contains(list, c) })
}

// A tally counts the cases whose result one step equals, one step includes, or the
// steps include between them.
type tally struct{ cases, equal, within, together int }

func (a tally) plus(b tally) tally {
	return tally{a.cases + b.cases, a.equal + b.equal, a.within + b.within, a.together + b.together}
}

func TestFindAgainstLibrary(t *testing.T) {
	tallies := map[string]tally{}
	for line := range strings.Lines(readFile(t, sudokutest.Outside(t, "techniques.txt"))) {
		fields := strings.Split(line, ":")
		code, variant, _ := strings.Cut(fields[1], "-")
		if libraryCodes[code] == nil {
			continue
		}
		p, want := readLibraryPosition(t, fields[3], fields[4]), readStruck(fields[5]+" "+fields[6])
		var union []logic.Candidate
		one := tally{cases: 1}
		for _, technique := range libraryCodes[code] {
			for _, step := range find(t, p, technique) {
				got := results(&p, &step)
				union = append(union, got...)
				if containsAll(got, want) {
					one.within = 1
					if len(got) == len(want) {
						one.equal = 1
					}
				}
			}
		}
		if variant == "x" {
			if union != nil {
				t.Errorf("%s must find nothing, and finds %v", fields[1], union)
			}
			continue
		}
		if containsAll(union, want) {
			one.together = 1
		}
		tallies[code] = tallies[code].plus(one)
	}
	var total tally
	for _, code := range slices.Sorted(maps.Keys(tallies)) {
		sum := tallies[code]
		t.Logf("%s %v: %+v", code, libraryCodes[code], sum)
		found := sum.within
		if slices.Contains(joinedCodes, code) {
			found = sum.together
		}
		if found*100 < sum.cases*95 {
			t.Errorf("%s: want the result of at least 95%% of the cases", code)
		}
		total = total.plus(sum)
	}
	t.Logf("in all: %+v", total)
}
