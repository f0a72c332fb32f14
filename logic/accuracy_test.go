package logic

import (
	"cmp"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// readMeasured reads lines that begin with a puzzle and end with a number.
func readMeasured(t *testing.T, name string) (puzzles []sudoku.Grid, values []float64) {
	t.Helper()
	text, err := os.ReadFile(sudokutest.Outside(t, name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(strings.ReplaceAll(line, ",", " "))
		if len(fields) == 0 || fields[0] == "puzzle" {
			continue
		}
		value, err := strconv.ParseFloat(fields[len(fields)-1], 64)
		if err != nil {
			t.Fatal(err)
		}
		puzzles, values = append(puzzles, sudokutest.Grid(t, fields[0])), append(values, value)
	}
	return puzzles, values
}

// MustGrade grades a puzzle that has one solution.
func MustGrade(tb testing.TB, puzzle sudoku.Grid) Rating {
	tb.Helper()
	rating, err := Grade(tb.Context(), puzzle)
	if err != nil {
		tb.Fatalf("Grade(%v): %v", puzzle, err)
	}
	return rating
}

func TestScoreAgainstReference(t *testing.T) {
	puzzles, reference := readMeasured(t, "rated.txt")
	for _, band := range []struct{ from, to, wantEqual, wantNear float64 }{
		{1.0, 4.4, 1, 1},
		{1.0, 6.2, 0.995, 0.995},
		{6.5, 7.4, 0, 0.95},
		{7.5, 12, 0, 0.80},
	} {
		var all, equal, near float64
		for i, want := range reference {
			if want < band.from || want > band.to {
				continue
			}
			got := MustGrade(t, puzzles[i]).Score
			all++
			if got == want {
				equal++
			}
			if math.Abs(got-want) < 0.25 {
				near++
			}
		}
		t.Logf("%.1f to %.1f: %v puzzles, %v equal (%.2f%%), %v within 0.2 (%.2f%%)", band.from, band.to, all, equal, 100*equal/all, near,
			100*near/all)
		if all == 0 || equal < band.wantEqual*all || near < band.wantNear*all {
			t.Errorf("want %v%% equal and %v%% within 0.2", 100*band.wantEqual, 100*band.wantNear)
		}
	}
}

func TestNestedScoreAgainstReference(t *testing.T) {
	puzzles, reference := readMeasured(t, "rated-high.txt")
	for _, band := range [][2]float64{{9, 9.9}, {10, 10.9}, {11, 12}} {
		var all, equal, near float64
		var slowest, total time.Duration
		for i, want := range reference {
			if want < band[0] || want > band[1] {
				continue
			}
			start := time.Now()
			got, err := GradeNested(t.Context(), puzzles[i], sudoku.Options{})
			if err != nil || got.Beyond {
				t.Fatalf("%v: %+v, %v", puzzles[i], got, err)
			}
			all, total, slowest = all+1, total+time.Since(start), max(slowest, time.Since(start))
			if got.Score == want {
				equal++
			}
			if math.Abs(got.Score-want) < 0.25 {
				near++
			}
		}
		t.Logf("%.1f to %.1f: %v puzzles, %v equal (%.1f%%), %v within 0.2 (%.1f%%); mean %.3f s, slowest %.1f s",
			band[0], band[1], all, equal, 100*equal/all, near, 100*near/all, total.Seconds()/all, slowest.Seconds())
		if all == 0 || equal < 0.5*all || near < 0.9*all {
			t.Error("want 50% equal and 90% within 0.2")
		}
	}
}

// A timing is the logarithms of Work's two terms and of a mean solving time.
type timing struct{ search, score, seconds float64 }

func TestWorkAgainstHumanTimes(t *testing.T) {
	puzzles, seconds := readMeasured(t, "human-times.csv")
	var timings []timing
	var works, scores, easyWorks, easySeconds []float64
	for i, puzzle := range puzzles {
		rating := MustGrade(t, puzzle)
		s, err := start(t.Context(), &puzzle)
		if err != nil {
			t.Fatal(err)
		}
		effort, err := rater.Play(s, math.Inf(1), nil)
		if err != nil {
			t.Fatal(err)
		}
		timings = append(timings, timing{math.Log(effort.Search), math.Log(rating.Score), math.Log(seconds[i])})
		works, scores = append(works, rating.Work), append(scores, rating.Score)
		if rating.Level == Easy {
			easyWorks, easySeconds = append(easyWorks, rating.Work), append(easySeconds, seconds[i])
		}
	}

	const folds = 10
	heldOut := make([]float64, len(timings))
	for fold := range folds {
		var training []timing
		for i, row := range timings {
			if i%folds != fold {
				training = append(training, row)
			}
		}
		a, b, c := fit(training)
		for i := fold; i < len(timings); i += folds {
			heldOut[i] = a*timings[i].search + b*timings[i].score + c
		}
	}
	a, b, c := fit(timings)
	median := slices.Sorted(slices.Values(seconds))[len(seconds)/2]
	t.Logf("fit to %d puzzles: searchPower %.2f, scorePower %.2f, typicalWork %.1f at %v s", len(timings), a, b, median/math.Exp(c), median)
	validated, shipped := spearman(heldOut, seconds), spearman(works, seconds)
	t.Logf("rank correlation: cross-validated %.3f, Work %.3f, Score %.3f, Work on %d Easy puzzles %.3f",
		validated, shipped, spearman(scores, seconds), len(easyWorks), spearman(easyWorks, easySeconds))
	if min(validated, shipped) < 0.62 {
		t.Error("want at least 0.62")
	}
}

// fit returns the least-squares solution of seconds = a*search + b*score + c.
func fit(rows []timing) (a, b, c float64) {
	var x, y, z []float64
	for _, row := range rows {
		x, y, z = append(x, row.search), append(y, row.score), append(z, row.seconds)
	}
	xx, xy, yy, xz, yz := covariance(x, x), covariance(x, y), covariance(y, y), covariance(x, z), covariance(y, z)
	a, b = (xz*yy-yz*xy)/(xx*yy-xy*xy), (yz*xx-xz*xy)/(xx*yy-xy*xy)
	return a, b, mean(z) - a*mean(x) - b*mean(y)
}

func mean(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}

func covariance(x, y []float64) float64 {
	products := make([]float64, len(x))
	for i := range x {
		products[i] = x[i] * y[i]
	}
	return mean(products) - mean(x)*mean(y)
}

// ranks gives tied values the mean of their ranks.
func ranks(values []float64) (ranks []float64) {
	for _, value := range values {
		rank := 0
		for _, other := range values {
			rank += cmp.Compare(value, other)
		}
		ranks = append(ranks, float64(rank)/2)
	}
	return ranks
}

func spearman(x, y []float64) float64 {
	x, y = ranks(x), ranks(y)
	return covariance(x, y) / math.Sqrt(covariance(x, x)*covariance(y, y))
}
