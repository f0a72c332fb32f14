package format

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Reader reads puzzles from a stream, in every form that the package comment
// lists. It buffers its input, but never waits for more of it than the next puzzle
// needs. It is not safe for concurrent use.
type Reader struct {
	_ [0]func() // not comparable, so that it may gain any field

	// Size is the number of rows of a bare grid, from 4 to 25; 0 stands for 9. It is
	// never guessed, so that a damaged grid cannot pass for one of another size. A
	// form that describes itself keeps its own size. Set it before reading.
	Size int

	// IgnoreUnread says that what is not understood in a file is no rule. The puzzles
	// then have no Unread, and keep their Extra.
	IgnoreUnread bool

	in      io.Reader
	head    head
	classic *parse.Reader // finds the puzzles if Size is 9
	sized   *sizedReader  // and otherwise

	line   int
	form   Form
	format parse.Format
	unread []string
}

// NewReader returns a Reader of r. A nil r surfaces as [sudoku.ErrOption] from
// [Reader.All].
func NewReader(r io.Reader) *Reader {
	if r == nil {
		return &Reader{}
	}
	text := transform.NewReader(bufio.NewReaderSize(r, 64<<10), unicode.BOMOverride(transform.Nop))
	return &Reader{in: &unwrapper{in: bufio.NewReader(text)}}
}

// All yields each puzzle in turn. It is well-formed, but its givens may conflict.
// For a bad one All yields a [*parse.Error], and goes on with the next if it can
// tell where that begins. An input with no puzzle gives one *parse.Error. Any other
// error ends the sequence: it is the underlying reader's, or [sudoku.ErrOption] for
// a Size out of range.
//
// The error for a bare grid that needs Size wraps a [*sudoku.OptionError] that
// names it.
//
// After a break, another call of All goes on with the next puzzle.
func (r *Reader) All() iter.Seq2[variant.Puzzle, error] {
	return func(yield func(variant.Puzzle, error) bool) {
		for e, err := range r.Entries() {
			if !yield(e.Puzzle(), err) {
				return
			}
		}
	}
}

// An Entry is a puzzle from [Reader.Entries].
type Entry struct {
	_ struct{}

	// Variant is nil for a classic puzzle in one of package parse's plain forms.
	Variant *variant.Puzzle

	// Classic is then that puzzle.
	Classic sudoku.Grid

	// Solution is the one that the file states for a Variant, or else the zero Grid. It is
	// as the setter left it: only [Writer.WriteSolved] checks it.
	Solution variant.Grid
}

// Puzzle returns either one as a Puzzle. A Classic with a value above 9 gives the
// empty puzzle.
func (e Entry) Puzzle() variant.Puzzle {
	if e.Variant != nil {
		return *e.Variant
	}
	givens, _ := variant.FromClassic(e.Classic)
	return variant.Puzzle{Givens: givens}
}

// Entries is [Reader.All] for a program that takes large classic files too. It
// passes their puzzles on as [parse.Reader] does, with no conversion or allocation.
func (r *Reader) Entries() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		if err := r.start(); err != nil {
			yield(Entry{}, err)
			return
		}
		if r.sized != nil {
			for next := range r.sized.results {
				if !yield(r.take(&next)) {
					return
				}
			}
			return
		}
		for grid, err := range r.classic.All() {
			e := Entry{Classic: grid}
			r.line, r.form, r.format, r.unread = r.classic.Line(), Other, r.classic.Format(), nil
			if err != nil || r.classic.Source() != "" {
				if next, ok := reread(r.classic, err, 0); ok {
					e, err = r.take(&next)
				} else {
					err = r.askForSize(err)
				}
			}
			if !yield(e, err) {
				return
			}
		}
	}
}

func (r *Reader) start() error {
	switch {
	case r.classic != nil || r.sized != nil:
	case r.in == nil:
		return refuse("r", "is nil")
	case r.Size == 0 || r.Size == classicSize:
		r.classic = parse.NewReader(io.TeeReader(r.in, &r.head))
	case r.Size < variant.MinSize || r.Size > variant.MaxSize:
		return refuse("Size", "is %d, and must be from %d to %d", r.Size, variant.MinSize, variant.MaxSize)
	default:
		r.sized = newSizedReader(r.in, r.Size)
	}
	return nil
}

func (r *Reader) take(next *result) (Entry, error) {
	r.line, r.form, r.format, r.unread = next.line, next.form, parse.Other, nil
	if next.err != nil {
		return Entry{}, next.err
	}
	puzzle := next.puzzle
	if r.IgnoreUnread {
		puzzle.Unread = nil
	}
	r.unread = puzzle.Unread
	return Entry{Variant: &puzzle, Solution: next.solution}, nil
}

// reread reads the last puzzle of a parse.Reader, whose input begins after some
// lines, if its form can hold more than a classic grid.
func reread(classic *parse.Reader, verdict error, linesBefore int) (next result, ok bool) {
	text := classic.Source()
	var refusal *parse.Error
	if !errors.As(verdict, &refusal) && (verdict != nil || !strings.HasPrefix(text, "{")) {
		return result{}, false
	}
	next.line = linesBefore + classic.Line()
	next.reading, next.err = decode(text, next.line)
	if verdict == nil && next.err != nil && next.form == JSON {
		return result{}, false // another program's record, which only has the key "givens" too
	}
	return next, !errors.Is(next.err, errOtherForm)
}

// Line returns the line, from 1, on which the last puzzle that was yielded began,
// good or bad. It is 0 before the first.
func (r *Reader) Line() int { return r.line }

// Form returns the form of the last good puzzle that was yielded. It is Other for
// forms that a [Writer] cannot write.
func (r *Reader) Form() Form {
	if r.form != Other {
		return r.form
	}
	return map[parse.Format]Form{parse.Line: Line, parse.Block: Block}[r.Format()]
}

// Format is [parse.Reader.Format] for the last puzzle if that was a classic one,
// good or bad, and otherwise parse.Other.
func (r *Reader) Format() parse.Format { return r.format }

// Warnings has a sentence for a user about each item of the last puzzle's Unread:
// drawings, coloured cells, unknown switches and clues that are no numbers. Setters draw
// rules of their own that way, and explain them in the Description. The wording is not
// stable.
func (r *Reader) Warnings() (warnings []string) {
	for _, what := range r.unread {
		warnings = append(warnings, "not understood, and may be a rule: "+what)
	}
	return warnings
}
