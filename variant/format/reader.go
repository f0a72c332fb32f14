package format

import (
	"io"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/scan"
	"github.com/sudoku/sudoku/internal/scan/classic"
	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
)

// A Reader reads puzzles from a stream, in every form that the package comment
// lists. It buffers its input, and waits for more of it only as a [parse.Reader] does. A
// grid in rows that is not 9x9 waits for what follows, which may be its regions. It is not safe for concurrent use.
type Reader struct {
	_ [0]func() // not comparable, so that it may gain any field

	// Size is the number of rows of a bare grid, from 4 to 25; 0 stands for 9. It is
	// never guessed, so that a damaged grid cannot pass for one of another size. A
	// form that describes itself keeps its own size. Set it before reading.
	Size int

	// IgnoreUnread says that what is not understood in a file is no rule. The puzzles
	// then have no Unread, and keep their Extra. A key or a label that names a rule is
	// still read or refused.
	IgnoreUnread bool

	in      io.Reader
	head    head
	scanner *scan.Scanner

	line   int
	form   Form
	format parse.Format
	unread []string
}

// NewReader returns a Reader of r. A nil r surfaces as [sudoku.ErrOption] from
// [Reader.All].
func NewReader(r io.Reader) *Reader { return &Reader{in: r} }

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

	// Variant is nil for a classic puzzle in one of package parse's plain forms, with
	// nothing unread beside it.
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
		var plain Entry // kept, since to clear its Solution costs as much as to read a line
		for f := r.scanner.Next(); f != nil; f = r.scanner.Next() {
			if f.Signature != scan.Bare {
				classic.Decode(f)
				r.scanner.Decoded(f.Cells)
			}
			r.line, r.form, r.format, r.unread = f.Line, Other, parse.Format(f.Format), nil
			var more bool
			if r.isClassic(f) {
				plain.Classic = sudoku.Grid(f.Cells)
				more = yield(plain, nil)
			} else {
				more = yield(r.take(f))
			}
			if !more {
				return
			}
		}
		if err := r.scanner.TakeErr(); err != nil {
			yield(Entry{}, err)
		}
	}
}

// buffer is how many bytes are read at a time.
const buffer = 64 << 10

func (r *Reader) start() error {
	switch {
	case r.scanner != nil:
	case r.in == nil:
		return search.Refuse("r", "is nil")
	case r.readsClassic():
		r.scanner = scan.New(io.TeeReader(r.in, &r.head), buffer, &classic.Reader{})
	case r.Size < variant.MinSize || r.Size > variant.MaxSize:
		return search.Refuse("Size", "is %d, and must be from %d to %d", r.Size, variant.MinSize, variant.MaxSize)
	default:
		r.scanner = scan.New(r.in, buffer, &bareReader{size: r.Size})
	}
	return nil
}

func (r *Reader) readsClassic() bool { return r.Size == 0 || r.Size == classicSize }

// isClassic reports whether f is a good 9x9 grid and no more.
func (r *Reader) isClassic(f *scan.Find) bool {
	return f.Err == nil && f.Signature == scan.Bare && len(f.Cells) == classicCells &&
		(f.Unread == nil || r.IgnoreUnread) && (f.Layout == nil || regionsOf(f.Layout) == nil)
}

// take returns the puzzle or the error of any other find.
func (r *Reader) take(f *scan.Find) (Entry, error) {
	if f.Signature != scan.Bare || !r.readsClassic() {
		r.format = parse.Other
	}
	if f.Err != nil {
		return Entry{}, r.askForSize(f.Err)
	}
	next, err := decode(f, r.scanner)
	if err != nil {
		return Entry{}, &parse.Error{Line: err.Line, Column: err.Column, Err: err.Cause}
	}
	r.scanner.Decoded(digitsOf(&next.puzzle.Givens))
	if r.IgnoreUnread {
		next.puzzle.Unread = nil
	}
	r.form, r.unread = next.form, next.puzzle.Unread
	if next.puzzle.Regions != nil {
		r.format = parse.Other
	}
	puzzle := next.puzzle
	return Entry{Variant: &puzzle, Solution: next.solution}, nil
}

// Line returns the line, from 1, on which the last puzzle that was yielded began,
// good or bad. It is 0 before the first.
func (r *Reader) Line() int { return r.line }

// Form returns the form of the last good puzzle that was yielded. It is Other for
// forms that a [Writer] cannot write.
func (r *Reader) Form() Form {
	switch {
	case r.form != Other:
		return r.form
	case r.format == parse.Line:
		return Line
	case r.format == parse.Block:
		return Block
	}
	return Other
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
