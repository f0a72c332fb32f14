package generate_test

import (
	"testing"

	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
)

func BenchmarkDiagnose(b *testing.B) {
	drafts := sudokutest.ReadGrids(b, sudokutest.Testdata(b, "drafts.txt"))
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := generate.Diagnose(b.Context(), drafts[i%len(drafts)]); err != nil {
			b.Fatal(err)
		}
	}
}
