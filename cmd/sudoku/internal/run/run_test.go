package run

import (
	"context"
	"encoding/csv"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
)

func TestErrorsStayTextInCSV(t *testing.T) {
	for reason, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-max-clues": "'-max-clues", "@A1": "'@A1", "\t=1": "' =1",
		"a, \"b\"\n=c": `a, "b" =c`,
	} {
		p := printer[puzzle.Puzzle]{env: &Env{Console: &Console{}, Format: puzzle.CSV}}
		p.Columns = []string{"puzzle", "clues"}
		p.Begin(new(Input))
		p.Failure(reason)
		got, err := csv.NewReader(&p.buffer).ReadAll()
		if diff := cmp.Diff([][]string{{"puzzle", "clues", "error"}, {"", "", want}}, got); diff != "" || err != nil {
			t.Errorf("%q: %v (-want +got):\n%s", reason, err, diff)
		}
	}
}

func TestProgressCountsInTheSearchsOwnUnit(t *testing.T) {
	c := NewConsole(nil, nil, Screen{io.Discard})
	c.Follow("candidate", nil)(sudoku.Progress{Done: 7, Total: 200})
	if got, want := c.tally.line(time.Second), "[1s] candidate 7 of 200"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASearchThatRunsOutOfItsOwnTimeKeepsItsBest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env := NewEnv(nil, flags.NewSet("complete"), Spec{TimesEach: true})
		env.Timeout = time.Minute
		search := func(best sudoku.Grid) error {
			return env.timed(t.Context(), func(ctx context.Context) error {
				<-ctx.Done()
				return KeepBest(best != sudoku.Grid{}, ctx.Err())
			})
		}
		if err := search(sudoku.Grid{1}); err != nil {
			t.Errorf("with a result: %v", err)
		}
		err := search(sudoku.Grid{})
		if err == nil || IsStop(err) || err.Error() != "stopped by -timeout 1m0s before anything was found" {
			t.Errorf("without one: %v", err)
		}
	})
}

// A puzzle that takes an hour to decode stands for a link that unpacks to megabytes.
func TestTimeoutCoversTheDecodingOfAPuzzle(t *testing.T) {
	for _, timesEach := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			var said strings.Builder
			env := NewEnv(NewConsole(nil, nil, &said), flags.NewSet("count"), Spec{TimesEach: timesEach})
			env.Timeout = time.Second
			start, name := time.Now(), "link.txt"
			status := env.Run(t.Context(), func(context.Context) error {
				env.Files.showDecoding(&name)
				time.Sleep(time.Hour)
				return nil
			})
			took := time.Since(start)
			if want := "sudoku: link.txt: stopped by -timeout 1s while reading\n"; said.String() != want || status != ExitFailed {
				t.Errorf("got status %d and %q, want %q", status, &said, want)
			}
			if took < time.Second || took > 1500*time.Millisecond {
				t.Errorf("it ended after %v on the bubble's clock", took)
			}
			time.Sleep(time.Hour) // for the abandoned run
		})
	}
}
