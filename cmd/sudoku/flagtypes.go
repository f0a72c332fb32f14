package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
)

// This file has the kinds of value that a flag can take.

// An option is one of the values that a flag can name.
type option[T any] struct {
	name  string
	value T
}

func named[T fmt.Stringer](values ...T) (options []option[T]) {
	for _, value := range values {
		options = append(options, option[T]{value.String(), value})
	}
	return options
}

func numbers(values ...int) (options []option[int]) {
	for _, value := range values {
		options = append(options, option[int]{strconv.Itoa(value), value})
	}
	return options
}

// parsed defines a flag whose value a function reads.
func parsed[T any](f *flag.FlagSet, name, usage string, target *T, read func(string) (T, error)) {
	f.Func(name, usage, func(text string) (err error) {
		*target, err = read(text)
		var refused *sudoku.OptionError
		if errors.As(err, &refused) {
			return errors.New("it " + refused.Reason)
		}
		return err
	})
}

// choice defines a flag with a few values, whose names replace the %s in usage.
func choice[T any](f *flag.FlagSet, name, usage string, target *T, options ...option[T]) {
	parsed(f, name, fmt.Sprintf(usage, listOptions(options)), target, func(text string) (T, error) { return pick(text, options) })
}

func pick[T any](name string, options []option[T]) (value T, err error) {
	i := slices.IndexFunc(options, func(o option[T]) bool { return strings.EqualFold(o.name, name) })
	if i < 0 {
		return value, errors.New("want " + listOptions(options))
	}
	return options[i].value, nil
}

func listOptions[T any](options []option[T]) string {
	var names []string
	for _, o := range options {
		names = append(names, o.name)
	}
	return list(names)
}

// number and unsigned read decimal only: to package flag, a seed of 010 is 8.
func number(f *flag.FlagSet, name, usage string, target *int, least int) {
	f.Func(name, usage, func(text string) (err error) {
		if *target, err = strconv.Atoi(text); errors.Is(err, strconv.ErrRange) && *target > 0 {
			return fmt.Errorf("want at most %d", math.MaxInt)
		} else if err != nil || *target < least {
			return fmt.Errorf("want a whole number, %d or more", least)
		}
		return nil
	})
}

func unsigned(f *flag.FlagSet, name, usage string, target *uint64) {
	f.Func(name, usage, func(text string) (err error) {
		if *target, err = strconv.ParseUint(text, 10, 64); err != nil {
			return fmt.Errorf("want a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		return nil
	})
}

func fileName(f *flag.FlagSet, name, usage string, target *string) {
	f.Func(name, usage, func(text string) error {
		if *target = text; text == "" {
			return errors.New("want a file name")
		}
		return nil
	})
}

// list joins names as "a, b or c".
func list[Name ~string](names []Name) (text string) {
	for i, name := range names {
		if i > 0 && i == len(names)-1 {
			text += " or "
		} else if i > 0 {
			text += ", "
		}
		text += string(name)
	}
	return text
}
