package dlx

import (
	"context"
	"errors"
	"testing"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

// Wherever a look finds the context ended, the search must end with its error; and
// each of these matrices has a loop that must be looked at all along.
func TestALargeMatrixStopsAtAnyPoint(t *testing.T) {
	const size = 10 * stride
	manyItems, longColumn, longRow := New(1, size), New(2, 0), New(size, 0)
	all := make([]int, size)
	for i := range size {
		all[i] = i
		if _, err := longColumn.AddRow(0, 1); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := longRow.AddRow(all...); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		matrix *Matrix
		loops  int // of size rounds each
	}{"many items": {manyItems, 1}, "a long column": {longColumn, 3}, "a long row": {longRow, 2}} {
		for looks := 0; ; looks++ {
			ctx := sudokutest.EndsAfter(looks)
			_, err := c.matrix.Count(ctx, 1)
			if stopped := ctx.Left < 0; stopped != errors.Is(err, context.Canceled) {
				t.Fatalf("%s, ended at look %d: %v", name, looks, err)
			}
			if err == nil {
				if looks < c.loops*size/stride {
					t.Errorf("%s: only %d looks", name, looks)
				}
				break
			}
		}
	}
}
