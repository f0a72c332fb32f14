package main

import (
	"cmp"
	"flag"
	"runtime"
	"slices"
	"strings"
)

// parse reads flags and file names in any order. After "--" all are file names.
func (s *settings) parse(v *verb, args []string) error {
	flags := s.define()
	var literal, refused []string
	if end := slices.Index(args, "--"); end >= 0 {
		args, literal = args[:end], args[end+1:]
	}
	for len(args) > 0 {
		if args[0] == stdinArg || !strings.HasPrefix(args[0], "-") {
			s.files, args = append(s.files, args[0]), args[1:]
			continue
		}
		name, _, hasValue := strings.Cut(strings.TrimLeft(args[0], "-"), "=")
		if name == "h" || name == "help" {
			return flag.ErrHelp
		}
		if !v.takes(name) {
			refused = append(refused, "-"+name)
		}
		known := flags.Lookup(name)
		if known == nil {
			break // there is no telling where its value ends
		}
		length := min(2, len(args))
		if hasValue || isSwitch(known) {
			length = 1
		}
		if err := flags.Parse(args[:length]); err != nil {
			return usageError(err.Error())
		}
		s.given[name], args = true, args[length:]
	}
	if len(refused) > 0 {
		return usagef("%s does not take %s", v.name, list(refused))
	}
	if s.files = append(s.files, literal...); runtime.GOOS == "windows" {
		s.files = expandWildcards(s.files)
	}
	return cmp.Or(s.checkRulesSuit(v), s.checkStdinIsReadOnce())
}

func isSwitch(f *flag.Flag) bool {
	_, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok
}
