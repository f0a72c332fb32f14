package keys

import (
	"bytes"
	"strconv"
)

// BoxWidth reports whether a key gives the shape of the boxes, as "boxHeight" does, and
// returns their width. That is 0 if the value fits no grid of the side.
func BoxWidth(key, value []byte, side int) (width int, isShape bool) {
	value = unquoted(value)
	if len(value) > 2 || isUnset(value) {
		return 0, false
	}
	dimension := afterBox(key)
	isWidth := isOneOf(dimension, "w", "width", "x", "cols", "columns")
	n, err := strconv.Atoi(string(value))
	switch {
	case !isWidth && !isOneOf(dimension, "h", "height", "y", "rows"):
		return 0, false
	case err != nil || n < 1 || side%n != 0:
		return 0, true
	case isWidth:
		return n, true
	}
	return side / n, true
}

// afterBox returns the rest of a key that begins with a word for a box, or nil.
func afterBox(key []byte) []byte {
	for _, box := range [...]string{"box", "block", "region", "subgrid", "pattern"} {
		if len(key) > len(box) && isOneOf(key[:len(box)], box) {
			return bytes.TrimLeft(key[len(box):], " _-")
		}
	}
	return nil
}
