package flags

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/prose"
)

// This file has the kinds of value that a flag can take. A flag's default is what its
// target holds already. In a usage text, `X` names the value.

// Func defines a flag that calls set with each value that it is given.
func (s *Set) Func(name, usage string, set func(string) error) *Flag {
	s.std.Func(name, usage, set)
	return s.add(name)
}

// Bool defines a switch.
func (s *Set) Bool(target *bool, name, usage string) *Flag {
	s.std.BoolVar(target, name, *target, usage)
	return s.add(name)
}

// Text defines a flag that takes any text.
func (s *Set) Text(target *string, name, usage string) *Flag {
	s.std.StringVar(target, name, *target, usage)
	return s.add(name)
}

// Int defines a whole number. Like Uint64, it reads decimal only: to package flag, 010 is 8.
func (s *Set) Int(target *int, name string, least int, usage string) *Flag {
	return Parsed(s, target, name, usage, func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		switch {
		case errors.Is(err, strconv.ErrRange) && n > 0:
			return 0, fmt.Errorf("want at most %d", math.MaxInt)
		case err != nil || n < least:
			return 0, fmt.Errorf("want a whole number, %d or more", least)
		}
		return n, nil
	})
}

// Uint64 defines a number of 64 bits, such as a seed.
func (s *Set) Uint64(target *uint64, name, usage string) *Flag {
	return Parsed(s, target, name, usage, func(text string) (uint64, error) {
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return 0, fmt.Errorf("want a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		return n, nil
	})
}

// OutputFile defines the name of a file to write.
func (s *Set) OutputFile(target *string, name, usage string) *Flag {
	return Parsed(s, target, name, usage, fileName)
}

// InputFile defines the name of a file to read.
func (s *Set) InputFile(target *string, name, usage string) *Flag {
	return Parsed(s, target, name, usage, func(text string) (string, error) {
		s.Lookup(name).Reads = text
		return fileName(text)
	})
}

func fileName(text string) (string, error) {
	if text == "" {
		return "", errors.New("want a file name")
	}
	return text, nil
}

// Parsed defines a flag whose value a function reads.
func Parsed[T any](s *Set, target *T, name, usage string, read func(string) (T, error)) *Flag {
	return s.Func(name, usage, func(text string) (err error) {
		*target, err = read(text)
		var refused *sudoku.OptionError
		if errors.As(err, &refused) {
			return errors.New("it " + refused.Reason)
		}
		return err
	})
}

// Choice defines a flag with a few values, whose names replace the %s in usage.
func Choice[T any](s *Set, target *T, name, usage string, options Options[T]) *Flag {
	return Parsed(s, target, name, fmt.Sprintf(usage, options), options.Pick)
}

// Options are the values that a flag can name.
type Options[T any] []Option[T]

// An Option is one of them.
type Option[T any] struct {
	Name  string
	Value T
}

// Named gives each value the name that it prints as.
func Named[T any](values ...T) (options Options[T]) {
	for _, value := range values {
		options = append(options, Option[T]{fmt.Sprint(value), value})
	}
	return options
}

// With returns the options and one more.
func (o Options[T]) With(name string, value T) Options[T] {
	return append(slices.Clip(o), Option[T]{name, value})
}

// Pick finds a value by its name, in any case.
func (o Options[T]) Pick(name string) (value T, err error) {
	i := slices.IndexFunc(o, func(option Option[T]) bool { return strings.EqualFold(option.Name, name) })
	if i < 0 {
		return value, fmt.Errorf("want %v", o)
	}
	return o[i].Value, nil
}

// String lists the names.
func (o Options[T]) String() string {
	var names []string
	for _, option := range o {
		names = append(names, option.Name)
	}
	return prose.List(names)
}
