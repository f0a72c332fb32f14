package main

import (
	"cmp"
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/kernel"
)

const (
	textWidth    = 79
	captionWidth = textWidth - len("# ")
)

// aboutItself describes the two verbs that take no flags and read no puzzles.
var aboutItself = []verb{
	{name: "help", summary: "describe a verb and its flags", examples: []string{"sudoku help complete"}},
	{name: "version", summary: "print the version, and the solving kernel in use", examples: []string{"sudoku version"}},
}

func (c *invocation) help(args []string) error {
	switch {
	case len(args) > 1:
		return usagef("help takes one verb")
	case len(args) == 0 || isHelpFlag(args[0]):
		return c.write([]byte(overview()))
	}
	for _, v := range aboutItself {
		if v.name == args[0] {
			return c.write([]byte(v.help()))
		}
	}
	v, err := findVerb(args[0])
	if err != nil {
		return err
	}
	return c.write([]byte(v.help()))
}

func isHelpFlag(arg string) bool { return arg == "-h" || arg == "-help" || arg == "--help" }

func (c *invocation) version(args []string) error {
	if len(args) == 1 && isHelpFlag(args[0]) {
		return c.help([]string{"version"})
	} else if len(args) > 0 {
		return usagef("version takes no arguments")
	}
	var release string
	if info, ok := debug.ReadBuildInfo(); ok {
		release = info.Main.Version
	}
	return c.write(fmt.Appendf(nil, "sudoku %s, %v kernel, %s %s/%s\n",
		cmp.Or(release, "(devel)"), kernel.Fastest(), runtime.Version(), runtime.GOOS, runtime.GOARCH))
}

func overview() string {
	var text strings.Builder
	text.WriteString("Usage: sudoku VERB [flags] [FILE...]\n\nVerbs:\n")
	for _, v := range slices.Concat(verbs, aboutItself) {
		fmt.Fprintf(&text, "  %-9s %s\n", v.name, v.summary)
	}
	text.WriteString(`
Puzzles come from the files, or from standard input ("-"), in any usual form:
81 characters a line with '.' or '0' for an empty cell, nine rows of nine, CSV,
JSON and more. All verbs but pattern, canon, shuffle and twosol take variants
too: f-puzzles JSON and links, killer strings, and with -side or -rules, bare
grids from 4x4 to 25x25.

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
	usage := "Usage: sudoku " + v.name
	switch {
	case v.name == "help":
		usage += " [VERB]"
	case v.noFiles:
		usage += " [flags]"
	case v.flags != "":
		usage += " [flags] [FILE...]"
	}
	about := capitalized(v.summary) + ". " + v.about
	lines := append([]string{usage, ""}, wrap(about, textWidth)...)
	if v.flags != "" {
		lines = append(lines, "", "Flags:")
	}
	flags := new(settings).define()
	for name := range strings.FieldsSeq(v.flags) {
		value, usage := flag.UnquoteUsage(flags.Lookup(name))
		usage = cmp.Or(v.meanings[name], usage)
		if name == "timeout" && v.timesEach {
			usage = strings.Replace(usage, "stop after", "give each puzzle this much", 1)
			if v.takes("effort") {
				usage += "; without -effort, a search may use all of it"
			}
		}
		lines = append(lines, hang(fmt.Sprintf("  %-22s", "-"+name+" "+value), usage, textWidth)...)
	}
	lines = append(lines, "", "Example:")
	for _, example := range v.examples {
		lines = append(lines, "  "+example)
	}
	return strings.Join(lines, "\n") + "\n"
}

// wrap breaks text at spaces.
func wrap(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// hang wraps text to the right of a label.
func hang(label, text string, width int) []string {
	lines := wrap(text, width-len(label))
	for i := range lines {
		lines[i], label = label+lines[i], strings.Repeat(" ", len(label))
	}
	return lines
}
