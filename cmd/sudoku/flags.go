package main

import (
	"errors"
	"flag"
	"io"
	"math"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/dlx"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/parse"
)

const defaultLimit = 1_000_000

// settings are the values of the flags, and the other arguments.
type settings struct {
	files []string
	given map[string]bool

	format  parse.Format // Other: not given
	timeout time.Duration
	workers int
	search  sudoku.Options
	level   logic.Level

	limit      int
	fewest     bool
	n          int
	from       uint64
	sparsest   bool
	detail     logic.Detail
	puzzleFile string

	output, title string
	pick, size    int
	show          overlay
	marks         bool
	paper         book.Paper
	perPage       int
}

// define declares the flags of every verb. In a usage text, `X` names the value.
func (s *settings) define() *flag.FlagSet {
	*s = settings{given: map[string]bool{}, workers: 1, limit: defaultLimit, n: 1, detail: logic.Full, paper: book.A4(), perPage: 4}
	f := flag.NewFlagSet("", flag.ContinueOnError)
	f.SetOutput(io.Discard)

	choice(f, "format", "write `FORMAT`: %s", &s.format,
		named(parse.Line, parse.Block, parse.HDU, parse.Box, parse.CSV, parse.JSON)...)
	f.Func("timeout", "stop after `TIME`, such as 500ms, 10s or 2m", func(text string) (err error) {
		if s.timeout, err = time.ParseDuration(text); err != nil || s.timeout <= 0 {
			return errors.New("want a time above zero with its unit, such as 10s")
		}
		return nil
	})
	number(f, "workers", "use `N` cores (default 1); the results are the same", &s.workers, 1)
	choice(f, "solver", "solve with `ENGINE`: %s (default fast)", &s.search.Solver,
		option[sudoku.Solver]{"fast", nil}, option[sudoku.Solver]{"dlx", dlx.Solver{}})

	unsigned(f, "seed", "pick among the possible results by the number `N`", &s.search.Seed)
	number(f, "effort", "end each search after `N` steps", &s.search.Effort, 1)
	choice(f, "symmetry", "give the clues' pattern a `SYMMETRY`: %s", &s.search.Symmetry,
		append(named(sudoku.Rotate180, sudoku.Rotate90, sudoku.MirrorLeftRight, sudoku.MirrorTopBottom, sudoku.MirrorBoth,
			sudoku.Diagonal, sudoku.AntiDiagonal, sudoku.BothDiagonals, sudoku.Dihedral, sudoku.NoSymmetry),
			option[sudoku.Symmetry]{"none", sudoku.NoSymmetry})...)
	number(f, "min-clues", "have at least `N` clues in all", &s.search.MinClues, 1)
	number(f, "max-clues", "have at most `N` clues in all", &s.search.MaxClues, 1)
	choice(f, "level", "have the difficulty `LEVEL`: %s", &s.level, named(levels()...)...)
	f.BoolVar(&s.fewest, "fewest", false, "search for as few clues as possible, or until -max-clues is met")

	number(f, "limit", "stop counting at `N` (default 1000000)", &s.limit, 1)
	number(f, "n", "make `N` puzzles (default 1)", &s.n, 0)
	unsigned(f, "from", "begin with the seed's puzzle number `N` (default 0)", &s.from)
	choice(f, "goal", "make the most of `GOAL`: %s (default difference)", &s.sparsest,
		option[bool]{"difference", false}, option[bool]{"blanks", true})
	choice(f, "detail", "give away this `MUCH`: %s (default full)", &s.detail,
		option[logic.Detail]{"nudge", logic.Nudge}, option[logic.Detail]{"where", logic.Where}, option[logic.Detail]{"full", logic.Full})
	fileName(f, "puzzle", "take the clues from `FILE`; the input's other digits are entries", &s.puzzleFile)

	fileName(f, "o", "write to `FILE`, which stays as it was if that fails", &s.output)
	f.StringVar(&s.title, "title", "", "put `TEXT` at the top")
	number(f, "pick", "draw the `N`th of several puzzles, counting from 1", &s.pick, 1)
	number(f, "size", "be `N` pixels wide (default 450)", &s.size, 1)
	choice(f, "show", "point out `WHAT`: %s", &s.show, named(showAdded, showSolution, showHint, showDifference)...)
	f.BoolVar(&s.marks, "marks", false, "pencil in every digit that the rules allow")
	choice(f, "paper", "print on `PAPER`: %s (default a4)", &s.paper,
		option[book.Paper]{"a4", book.A4()}, option[book.Paper]{"letter", book.Letter()})
	choice(f, "per-page", "put `N` puzzles on a page: %s (default 4)", &s.perPage,
		option[int]{"1", 1}, option[int]{"2", 2}, option[int]{"4", 4}, option[int]{"6", 6})
	return f
}

// options returns the flags' constraints on a search.
func (s *settings) options() sudoku.Options {
	opts := s.search
	if s.level != 0 {
		opts.Accept = s.level.Accept
	}
	sharedTime := s.n > 1 && !s.fewest // then one miss must not use it all up
	if s.timeout > 0 && opts.Effort == 0 && !sharedTime {
		opts.Effort = math.MaxInt
	}
	return opts
}

// constrained reports whether candidates may be rejected, so that one puzzle can
// take thousands of tries.
func (s *settings) constrained() bool {
	return s.level != 0 || s.search.MinClues != 0 || s.search.MaxClues != 0
}
