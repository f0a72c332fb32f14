package keys

import (
	"regexp"
	"strconv"
)

// boxSide matches the keys for the width of a box, and then those for its height.
var boxSide = regexp.MustCompile(`(?i)^(?:box|block|region|subgrid|pattern)[ _-]?(?:(w|width|x|cols|columns)|h|height|y|rows)$`)

// BoxWidth reports whether a key gives the shape of the boxes, as "boxHeight" does, and
// returns their width. That is 0 if the value fits no grid of the side.
func BoxWidth(key, value []byte, side int) (width int, isShape bool) {
	value = unquoted(value)
	if len(key) < len("boxw") || len(value) > 2 || isUnset(value) {
		return 0, false
	}
	match := boxSide.FindSubmatch(key)
	n, err := strconv.Atoi(string(value))
	switch {
	case match == nil:
		return 0, false
	case err != nil || n < 1 || side%n != 0:
		return 0, true
	case match[1] == nil:
		return side / n, true
	}
	return n, true
}
