package run

import (
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/puzzle"
	"github.com/sudoku/sudoku/variant"
)

const (
	stdinArg  = "-"
	stdinName = "stdin"
)

// Files are a verb's inputs, and the flags that say how to read them.
type Files struct {
	env   *Env
	names []string // at least one

	side         int // of bare grids; 0 stands for 9
	rules        puzzle.Rules
	ignoreUnread bool

	decoding decoding
}

func (f *Files) define(set *flags.Set, reads Reading) {
	if reads == AnyPuzzles {
		flags.Parsed(set, &f.side, "side", "read bare grids of `N` rows (default 9)", ParseSide)
		set.Func("rules", "add the rules in a `LIST`, with commas: "+puzzle.FixedRules.String(), f.rules.Add)
	}
	if reads != NoPuzzles {
		set.Bool(&f.ignoreUnread, "ignore-unread", "go on if a file has drawings or settings that are not understood: they are no rules")
	}
}

// ParseSide reads a value of -side.
func ParseSide(text string) (int, error) {
	side, err := strconv.Atoi(text)
	if err != nil || side < variant.MinSize || side > variant.MaxSize {
		return 0, fmt.Errorf("want a whole number from %d to %d", variant.MinSize, variant.MaxSize)
	}
	return side, nil
}

func (f *Files) take(args []string) {
	switch {
	case len(args) == 0:
		f.names = []string{stdinArg}
	case runtime.GOOS == "windows":
		f.names = expandWildcards(args)
	default:
		f.names = args
	}
}

// Refusal returns what to pass to Puzzle.RequireClassic if the verb or one of its flags
// has no way to handle a variant, and otherwise "".
func (e *Env) Refusal() string {
	if e.spec.Reads == ClassicPuzzles {
		return e.Flags.Verb + " takes only"
	}
	if given := e.Flags.Given(flags.ClassicOnly); len(given) > 0 {
		return given[0] + " is only for"
	}
	return ""
}

func (f *Files) checkStdinIsReadOnce() error {
	for _, flag := range f.env.Flags.All {
		if flag.Reads == stdinArg && slices.Contains(f.names, stdinArg) {
			return flags.Usagef("standard input cannot hold both -%s and the input", flag.Name)
		}
	}
	return nil
}

// checkNoneIsTheOutput refuses to put a document in the place of its own puzzles, and to
// write to a file that is being read, which would feed on itself for ever.
func (f *Files) checkNoneIsTheOutput() error {
	names := slices.Clone(f.names)
	for _, flag := range f.env.Flags.All {
		if flag.Reads != "" {
			names = append(names, flag.Reads)
		}
	}
	console, document := f.env.Console, f.env.Document.existing()
	stdout, stderr := infoOf(console.stdout), infoOf(console.stderr)
	for _, name := range names {
		input := f.infoOfInput(name)
		switch {
		case !isRegular(input):
		case os.SameFile(input, document):
			return flags.Usagef("-o %s would overwrite the input", f.env.Document.name)
		case os.SameFile(input, stdout), os.SameFile(input, stderr):
			return flags.Usagef("%s is both an input and the output; write to another file", displayName(name))
		}
	}
	return nil
}

func (f *Files) infoOfInput(name string) fs.FileInfo {
	if name == stdinArg {
		return infoOf(f.env.Console.stdin)
	}
	info, _ := os.Stat(name) // a missing file is reported in its turn
	return info
}

func displayName(name string) string {
	if name == stdinArg {
		return stdinName
	}
	return name
}
