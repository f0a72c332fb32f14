package format

import "strings"

// readLink returns the first puzzle of a line.
func readLink(line string) (r reading, err error) {
	for r.puzzle, err = range NewReader(strings.NewReader(line)).All() {
		break
	}
	return r, err
}
