package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"strconv"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/book"
	"github.com/sudoku/sudoku/dlx"
	"github.com/sudoku/sudoku/logic"
	"github.com/sudoku/sudoku/variant"
)

const defaultLimit = 1_000_000

// settings are the values of the flags, and the other arguments.
type settings struct {
	files []string
	given map[string]bool

	format     form
	side       int
	rules      []string
	timeout    time.Duration
	workers    int
	search     sudoku.Options
	difficulty difficulty

	limit                int
	all, unique          bool
	fewest               bool
	n                    int
	from                 uint64
	sparsest             bool
	detail               logic.Detail
	nested               bool
	tutor                bool
	lang                 string
	puzzleFile, keepFile string

	output, title    string
	pick, size, step int
	show             overlay
	marks            bool

	pages         book.Book // without its title and sections
	sort, byLevel bool
	introFile     string
}

// define declares the flags of every verb. In a usage text, `X` names the value.
func (s *settings) define() *flag.FlagSet {
	*s = settings{given: map[string]bool{}, workers: 1, limit: defaultLimit, n: 1, detail: logic.Full, difficulty: difficulty{scores: anyScore}}
	f := flag.NewFlagSet("", flag.ContinueOnError)
	f.SetOutput(io.Discard)
	s.defineCommon(f)
	s.defineSearch(f)
	s.defineRecords(f)
	s.definePicture(f)
	s.defineBook(f)
	return f
}

func (s *settings) defineCommon(f *flag.FlagSet) {
	choice(f, "format", "write `FORMAT`: %s", &s.format,
		named(lineForm, blockForm, hduForm, boxForm, csvForm, jsonForm, fpuzzlesForm, linkForm)...)
	parsed(f, "side", "read bare grids of `N` rows (default 9)", &s.side, func(text string) (int, error) {
		side, err := strconv.Atoi(text)
		if err != nil || side < variant.MinSize || side > variant.MaxSize {
			return 0, fmt.Errorf("want a whole number from %d to %d", variant.MinSize, variant.MaxSize)
		}
		return side, nil
	})
	f.Func("rules", "add the rules in a `LIST`, with commas: "+listOptions(fixedRules), s.addRules)
	f.Func("timeout", "stop after `TIME`, such as 500ms, 10s or 2m", func(text string) (err error) {
		if s.timeout, err = time.ParseDuration(text); err != nil || s.timeout <= 0 {
			return errors.New("want a time above zero with its unit, such as 10s")
		}
		return nil
	})
	number(f, "workers", "use `N` cores (default 1); the results are the same", &s.workers, 1)
	choice(f, "solver", "solve with `ENGINE`: %s (default fast)", &s.search.Solver,
		option[sudoku.Solver]{"fast", nil}, option[sudoku.Solver]{"dlx", dlx.Solver{}})
}

func (s *settings) defineSearch(f *flag.FlagSet) {
	unsigned(f, "seed", "pick among the possible results by the number `N`", &s.search.Seed)
	number(f, "effort", "end each search after `N` steps", &s.search.Effort, 1)
	choice(f, "symmetry", "give the clues' pattern a `SYMMETRY`: %s", &s.search.Symmetry,
		append(named(sudoku.Rotate180, sudoku.Rotate90, sudoku.MirrorLeftRight, sudoku.MirrorTopBottom, sudoku.MirrorBoth,
			sudoku.Diagonal, sudoku.AntiDiagonal, sudoku.BothDiagonals, sudoku.Dihedral, sudoku.NoSymmetry),
			option[sudoku.Symmetry]{"none", sudoku.NoSymmetry})...)
	number(f, "min-clues", "have at least `N` clues in all", &s.search.MinClues, 1)
	number(f, "max-clues", "have at most `N` clues in all", &s.search.MaxClues, 1)
	choice(f, "level", "have the difficulty `LEVEL`: %s", &s.difficulty.level, named(levels()...)...)
	parsed(f, "score", "have a score in the `RANGE`, such as 4.5-6 or 7-", &s.difficulty.scores, parseScores)
	parsed(f, "technique", "need a `TECHNIQUE`, such as x-wing or skyscraper, and otherwise only singles", &s.difficulty.technique, parseTechnique)
	f.BoolVar(&s.fewest, "fewest", false, "search for as few clues as possible, or until -max-clues is met")
	fileName(f, "keep", "keep the digits of the grid in `FILE`", &s.keepFile)
}

func (s *settings) defineRecords(f *flag.FlagSet) {
	f.BoolVar(&s.all, "all", false, "list every solution")
	f.BoolVar(&s.unique, "unique", false, "print the inputs as they came, less those equivalent to an earlier one")
	number(f, "limit", "stop counting at `N` (default 1000000)", &s.limit, 1)
	number(f, "n", "make `N` puzzles (default 1)", &s.n, 0)
	unsigned(f, "from", "begin with the seed's puzzle number `N` (default 0)", &s.from)
	choice(f, "goal", "make the most of `GOAL`: %s (default difference)", &s.sparsest,
		option[bool]{"difference", false}, option[bool]{"blanks", true})
	choice(f, "detail", "give away this `MUCH`: %s (default full)", &s.detail,
		option[logic.Detail]{"nudge", logic.Nudge}, option[logic.Detail]{"where", logic.Where}, option[logic.Detail]{"full", logic.Full})
	f.BoolVar(&s.nested, "nested", false, "rate the hardest puzzles too, by nested chains; each may take seconds, and gets the whole -timeout")
	f.BoolVar(&s.tutor, "tutor", false, "take a teacher's steps, not a rater's: only those that the next digit needs")
	f.StringVar(&s.lang, "lang", "en", "word the steps in a `LANGUAGE`: "+languageChoices)
	fileName(f, "puzzle", "take the clues from `FILE`; the input's other digits are entries", &s.puzzleFile)
}

func (s *settings) definePicture(f *flag.FlagSet) {
	fileName(f, "o", "write to `FILE`, which stays as it was if that fails", &s.output)
	f.StringVar(&s.title, "title", "", "put `TEXT` at the top")
	number(f, "pick", "draw the `N`th of several puzzles, counting from 1", &s.pick, 1)
	number(f, "size", "be `N` pixels wide (default 450)", &s.size, 1)
	choice(f, "show", "point out `WHAT`: %s", &s.show, named(showAdded, showSolution, showHint, showDifference, showSurvey)...)
	f.BoolVar(&s.marks, "marks", false, "pencil in every digit that the rules allow")
	number(f, "step", "show the `N`th step of explain, counting from 1", &s.step, 1)
}

func (s *settings) defineBook(f *flag.FlagSet) {
	pages := &s.pages
	parsed(f, "paper", "print on `PAPER`: a4 (the default), a5, letter, or a size such as 6x9in or 129x198mm", &pages.Paper, book.ParsePaper)
	parsed(f, "margin", "leave a `LENGTH` blank at each edge, such as 0.5in or 12mm", &pages.Margins, func(text string) (book.Margins, error) {
		margin, err := book.ParseLength(text)
		if err == nil && margin == 0 {
			err = errors.New("want a length above zero")
		}
		return book.Margins{Top: margin, Bottom: margin, Sides: margin}, err
	})
	parsed(f, "gutter", "add a `LENGTH` to the margin at the spine, such as 0.25in", &pages.Gutter, book.ParseLength)
	choice(f, "per-page", "put `N` puzzles on a page: %s (default: as the paper allows, 4 on a4)", &pages.PuzzlesPerPage, numbers(1, 2, 4, 6, 9, 12)...)
	number(f, "solutions-per-page", "put `N` solutions on a page (default: as the paper allows, 12 on a4)", &pages.SolutionsPerPage, 1)
	f.BoolVar(&pages.LargePrint, "large-print", false, "set all text and digits in 16 points or more")
	f.BoolVar(&pages.TitlePage, "title-page", false, "open with a title page")
	f.StringVar(&pages.Subtitle, "subtitle", "", "open with a title page that has this `TEXT` under the title")
	f.StringVar(&pages.Author, "author", "", "open with a title page that has this `NAME`")
	fileName(f, "intro", "print the text in `FILE` before the puzzles; its first line is the heading", &s.introFile)
	f.BoolVar(&s.sort, "sort", false, "order the puzzles by rising difficulty")
	f.BoolVar(&s.byLevel, "sections", false, "sort, and start a section with a heading for each level")
}

// options returns the flags' constraints on a search.
func (s *settings) options() sudoku.Options {
	opts := s.search
	opts.Accept = s.difficulty.filter()
	sharedTime := s.n > 1 && !s.fewest // then one miss must not use it all up
	if s.timeout > 0 && opts.Effort == 0 && !sharedTime {
		opts.Effort = math.MaxInt
	}
	return opts
}

// constrained reports whether candidates may be rejected, so that one puzzle can
// take thousands of tries.
func (s *settings) constrained() bool {
	return !s.difficulty.isAny() || s.search.MinClues != 0 || s.search.MaxClues != 0
}
