package run

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/stencil"
	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant/format"
)

// Content is what a file is expected to hold.
type Content int

// The contents.
const (
	Puzzles Content = iota
	Shapes          // puzzles, or cells marked among dots
)

// read yields each puzzle of a file, in the place that next gives. It calls pause
// before it may have to wait for more.
func (f *Files) read(ctx context.Context, name string, content Content, next func() *Input, pause func()) iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		file, err := f.open(ctx, name, pause)
		name := displayName(name)
		if err != nil {
			in := next()
			*in = Input{file: name, err: err}
			yield(in)
			return
		}
		defer file.close()
		reader, refusal := f.newReader(file, content), f.env.Refusal()
		f.showDecoding(&name)
		defer f.showDecoding(nil)
		for entry, err := range reader.Entries() {
			f.showDecoding(nil)
			in := next()
			in.Load(&entry)
			in.file, in.Number, in.err = name, uint64(reader.Line()), err
			in.origin, in.warnings = puzzle.Origin{Classic: reader.Format()}, nil
			if err != nil {
				in.Number = lineOf(err)
			} else if entry.Variant != nil {
				in.origin.Variant, in.warnings = reader.Form(), reader.Warnings()
			}
			f.applyFlags(in, refusal)
			if !yield(in) {
				return
			}
			f.showDecoding(&name)
		}
	}
}

func (f *Files) newReader(text io.Reader, content Content) *format.Reader {
	if content == Shapes {
		text = stencil.WithDigits(text)
	}
	reader := format.NewReader(text)
	reader.Size, reader.IgnoreUnread = f.side, f.ignoreUnread
	return reader
}

// showDecoding tells the watchdog that the reader begins on a puzzle of a file, or with
// nil that it is done. Only a run with a -timeout pays for that.
func (f *Files) showDecoding(file *string) {
	if f.env.Timeout > 0 {
		f.decoding.puzzles.Add(1)
		f.decoding.file.Store(file)
	}
}

// applyFlags adds the rules of -rules, and refuses a variant that the verb cannot handle.
func (f *Files) applyFlags(in *Input, refusal string) {
	if in.err == nil && f.rules != nil {
		in.Puzzle, in.err = in.Under(f.rules)
	}
	if in.err == nil && refusal != "" {
		in.err = in.RequireClassic(refusal)
	}
}

func lineOf(err error) uint64 {
	var syntax *parse.Error
	if errors.As(err, &syntax) {
		return uint64(syntax.Line)
	}
	return 0
}

// ErrSeveral is the error for more than one puzzle, where none is picked.
var ErrSeveral = errors.New("a second puzzle, where one is expected")

// Pick returns the n-th puzzle of the files, or with an n of 0 the only one.
func (f *Files) Pick(ctx context.Context, n int) (Input, error) {
	return f.pick(ctx, f.names, Puzzles, n)
}

// Original is Pick for a file that has the puzzle of the inputs, which are a player's
// boards. From then on, bare grids have that puzzle's side.
func (f *Files) Original(ctx context.Context, name string, n int) (Input, error) {
	in, err := f.pick(ctx, []string{name}, Puzzles, n)
	if err == nil {
		f.side = in.Side()
	}
	return in, err
}

// Optional returns the only puzzle of a file that a flag names, or the empty grid if it names none.
func (f *Files) Optional(ctx context.Context, name string, content Content) (puzzle.Puzzle, error) {
	if name == "" {
		return puzzle.Puzzle{}, nil
	}
	in, err := f.pick(ctx, []string{name}, content, 0)
	return in.Puzzle, err
}

func (f *Files) pick(ctx context.Context, names []string, content Content, n int) (found Input, err error) {
	seen := 0
	for _, name := range names {
		for in := range f.read(ctx, name, content, func() *Input { return new(Input) }, func() {}) {
			seen++
			switch {
			case in.isPuzzle() && seen < n:
				continue
			case in.err != nil:
				return *in, f.env.Located(in, in.err)
			case seen > max(n, 1):
				return *in, fmt.Errorf("%s: %w", in.Place(), ErrSeveral)
			}
			found = *in
			f.env.Warn(in, in.warnings...)
			if seen == n {
				return found, nil
			}
		}
	}
	if seen < n {
		return found, fmt.Errorf("-pick is %d, but the input holds %s", n, prose.Counted(seen, "puzzle"))
	}
	return found, nil
}

// Warn tells the user something about an input that does not fail it. It skips "".
func (e *Env) Warn(in *Input, warnings ...string) {
	for _, warning := range warnings {
		if warning != "" {
			e.Console.Say(in.Place() + ": warning: " + warning)
		}
	}
}

// Text reads a file that holds no puzzles, in UTF-8 or as its byte-order mark says.
func (f *Files) Text(ctx context.Context, name string) (string, error) {
	const longest = 1 << 20
	file, err := f.open(ctx, name, func() {})
	if err != nil {
		return "", err
	}
	defer file.close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), longest+1))
	if len(text) > longest {
		return "", errors.New("over 1 MiB of text")
	}
	return string(text), err
}
