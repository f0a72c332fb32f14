package run

import (
	"path/filepath"
	"strings"
	"unicode"
)

// expandWildcards does for the names of input files what Windows leaves to each
// program. As there, only * and ? are special, a file's name matches in any case,
// and a name that matches nothing stays, to be reported as missing.
func expandWildcards(names []string) (expanded []string) {
	for _, name := range names {
		var matches []string
		if strings.ContainsAny(name, "*?") {
			folder, file := filepath.Split(strings.ReplaceAll(name, "[", "[[]"))
			matches, _ = filepath.Glob(folder + inAnyCase(file)) // a bad pattern matches nothing
		}
		if len(matches) == 0 {
			matches = []string{name}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

// inAnyCase turns the pattern "*.txt" into "*.[tT][xX][tT]".
func inAnyCase(pattern string) string {
	var folded []rune
	for _, r := range pattern {
		if lower, upper := unicode.ToLower(r), unicode.ToUpper(r); lower != upper {
			folded = append(folded, '[', lower, upper, ']')
		} else {
			folded = append(folded, r)
		}
	}
	return string(folded)
}
