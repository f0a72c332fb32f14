package words

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/phrases"
)

// sides has the places of a step on an area.
func (t *text) sides() parts {
	inside, outside := phrases.At(t.step.Groups, 0), phrases.At(t.step.Groups, 1)
	return parts{"units": t.And(t.Units), "inside": t.AllCells(inside), "outside": t.AllCells(outside)}
}

func (t *text) leftovers() { t.Add("leftovers", t.sides()) }

func (t *text) ruleOf45() {
	s, p := t.step, t.sides()
	plus, minus, sum, key := phrases.At(s.Groups, 0), phrases.At(s.Groups, 1), s.Sum, "area.both"
	if len(minus) == 0 {
		key = "area.innies"
	} else if len(plus) == 0 {
		key = "area.outies"
	}
	if len(plus) == 0 || sum < 0 {
		plus, minus, sum = minus, plus, -sum
	}
	p["total"], p["sum"] = strconv.Itoa(s.Total), strconv.Itoa(s.Total-s.Sum)
	t.Add("area", p)
	t.Add(key, p)
	if len(plus)+len(minus) == 1 && len(s.Place) > 0 {
		return // the conclusion would only repeat the equation
	}
	terms := slices.Concat([]string{strings.Join(phrases.Each(plus, t.Name), " + ")}, phrases.Each(minus, t.Name))
	t.Add("area.equation", parts{"equation": strings.Join(terms, " − ") + " = " + strconv.Itoa(sum)})
	t.facts(fewDigits)
}
