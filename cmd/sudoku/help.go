package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

var helpVerb = &verb{
	name:     "help",
	aliases:  []string{"-h", "-help", "--help"},
	operands: "[VERB]",
	summary:  "describe a verb and its flags",
	examples: []string{"sudoku help complete"},
	newTask:  func() task { return helpTask{} },
}

type helpTask struct{}

func (helpTask) define(*flags.Set) {}

func (helpTask) run(_ context.Context, env *run.Env) error {
	args := env.Flags.Args
	switch {
	case len(args) == 0:
		return env.Console.Print([]byte(overview()))
	case len(args) > 1:
		return flags.Usagef("help takes one verb")
	}
	v, err := findVerb(args[0])
	if err != nil {
		return err
	}
	return env.Console.Print([]byte(v.help()))
}

func overview() string {
	var text strings.Builder
	text.WriteString("Usage: sudoku VERB [flags] [FILE...]\n\nVerbs:\n")
	for _, v := range verbs {
		fmt.Fprintf(&text, "  %-9s %s\n", v.name, v.summary)
	}
	text.WriteString(`
Puzzles come from the files, or from standard input ("-"), in any usual form:
81 characters a line with '.' or '0' for an empty cell, nine rows of nine, CSV,
JSON and more. All verbs but pattern, canon, shuffle and twosol take variants
too: the files and links of f-puzzles, SudokuPad and Sudoku Maker, killer
strings, and with -side or -rules, bare grids from 4x4 to 25x25.

Results go to standard output in the same order and, unless -format says
otherwise, in the same form. Flags go before or after the files.
Ctrl-C stops a search and prints its best result so far.

Exit status: 0 all done; 1 some puzzle or input failed; 2 wrong usage.

Example:
  sudoku generate -level easy | sudoku solve

"sudoku help VERB" shows a verb's flags, with an example.
`)
	return text.String()
}

func (v *verb) help() string {
	_, env := v.prepare(nil)
	usage := "Usage: sudoku " + v.name
	var flagLines []string
	if len(env.Flags.All) > 0 {
		usage += " [flags]"
		flagLines = []string{"", "Flags:"}
	}
	if v.spec.Reads != run.NoPuzzles {
		usage += " [FILE...]"
	}
	for _, f := range env.Flags.All {
		value, meaning := f.Help()
		if f.Has(flags.ClassicOnly) && v.spec.Reads != run.ClassicPuzzles {
			meaning += "; classic 9x9 only"
		}
		flagLines = append(flagLines, prose.Hang(fmt.Sprintf("  %-22s", "-"+f.Name+" "+value), meaning, prose.Width)...)
	}
	lines := slices.Concat(
		[]string{strings.TrimSpace(usage + " " + v.operands), ""},
		prose.Wrap(prose.Capitalized(v.summary)+". "+v.about, prose.Width),
		flagLines,
		[]string{"", "Example:", "  " + strings.Join(v.examples, "\n  ")},
	)
	return strings.Join(lines, "\n") + "\n"
}
