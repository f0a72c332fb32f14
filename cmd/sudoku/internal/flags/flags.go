// Package flags holds one verb's flags. Beyond package flag, it lets them stand among
// the file names, keeps them in order for the help, and knows what each one means to
// the library, so that an error can be worded in the user's terms.
package flags

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
)

// A UsageError is a fault of the command line, whatever the input.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// Usagef formats a UsageError.
func Usagef(format string, args ...any) error { return UsageError(fmt.Sprintf(format, args...)) }

// A Trait is something that follows from giving a flag.
type Trait uint

// The traits, which can be combined.
const (
	ClassicOnly Trait = 1 << iota // variants are refused
	Constraint                    // it is named when a search finds nothing
	TimesEach                     // -timeout starts anew for each puzzle
)

// A Flag is one flag of a verb.
type Flag struct {
	Name  string
	Given bool   // and, for a switch, true
	Reads string // the file that it names to be read, if any

	std     *flag.Flag
	traits  Trait
	options []string
}

// Is gives the flag traits.
func (f *Flag) Is(traits Trait) *Flag {
	f.traits |= traits
	return f
}

// Has reports whether the flag has one of the traits.
func (f *Flag) Has(traits Trait) bool { return f.traits&traits != 0 }

// Sets names the library's options that the flag stands for, as a sudoku.OptionError does.
func (f *Flag) Sets(options ...string) *Flag {
	f.options = options
	return f
}

// Describe replaces the usage of a flag that verbs share.
func (f *Flag) Describe(usage string) { f.std.Usage = usage }

// Help returns the name of the flag's value, which its usage has in backquotes, and the usage.
func (f *Flag) Help() (value, usage string) { return flag.UnquoteUsage(f.std) }

func (f *Flag) isSwitch() bool {
	_, ok := f.std.Value.(interface{ IsBoolFlag() bool })
	return ok
}

// A Set is a verb's command line.
type Set struct {
	Verb string
	All  []*Flag  // in the order of their definition
	Args []string // that are no flags

	std *flag.FlagSet
}

// NewSet returns a verb's set, with no flags yet.
func NewSet(verb string) *Set {
	s := &Set{Verb: verb, std: flag.NewFlagSet(verb, flag.ContinueOnError)}
	s.std.SetOutput(io.Discard)
	return s
}

// add lists the flag that package flag has just been given.
func (s *Set) add(name string) *Flag {
	f := &Flag{Name: name, std: s.std.Lookup(name)}
	s.All = append(s.All, f)
	return f
}

// Lookup returns nil if the verb has no such flag.
func (s *Set) Lookup(name string) *Flag {
	return s.find(func(f *Flag) bool { return f.Name == name })
}

// Behind returns the flag that sets one of the library's options, or nil. Of two, it is one that was given.
func (s *Set) Behind(option string) *Flag {
	sets := func(f *Flag) bool { return slices.Contains(f.options, option) }
	return cmp.Or(s.find(func(f *Flag) bool { return f.Given && sets(f) }), s.find(sets))
}

func (s *Set) find(matches func(*Flag) bool) *Flag {
	if i := slices.IndexFunc(s.All, matches); i >= 0 {
		return s.All[i]
	}
	return nil
}

// Given returns the flags with a trait that the user gave, each as "-name".
func (s *Set) Given(trait Trait) (names []string) {
	for _, f := range s.All {
		if f.Given && f.Has(trait) {
			names = append(names, "-"+f.Name)
		}
	}
	return names
}

// Parse reads flags and other arguments in any order. After "--" none is a flag. The
// error is a UsageError, or flag.ErrHelp.
func (s *Set) Parse(args []string) error {
	var literal, refused []string
	if end := slices.Index(args, "--"); end >= 0 {
		args, literal = args[:end], args[end+1:]
	}
	for len(args) > 0 {
		name, _, hasValue := strings.Cut(strings.TrimLeft(args[0], "-"), "=")
		f, length := s.Lookup(name), 1
		switch {
		case args[0] == "-" || !strings.HasPrefix(args[0], "-"):
			s.Args = append(s.Args, args[0])
		case name == "h" || name == "help":
			return flag.ErrHelp
		case f == nil:
			refused = append(refused, "-"+name)
		default:
			if !hasValue && !f.isSwitch() {
				length = min(2, len(args))
			}
			if err := s.std.Parse(args[:length]); err != nil {
				return UsageError(err.Error())
			}
			f.Given = !f.isSwitch() || f.std.Value.String() == "true"
		}
		args = args[length:]
	}
	if len(refused) > 0 {
		return Usagef("%s does not take %s", s.Verb, prose.List(refused))
	}
	s.Args = append(s.Args, literal...)
	return nil
}
