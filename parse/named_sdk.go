package parse

import "regexp"

// sdkSections follows the sections of SadMan Sudoku's .sdk files, of which only
// "[Puzzle]" has givens.
type sdkSections struct {
	sawPuzzle bool
	toSkip    int // lines of another section that are still to come
}

var sdkHeading = regexp.MustCompile(`^\[[A-Za-z ]{5,}\]$`)

// skips reports whether a trimmed line is a row of another section.
func (s *sdkSections) skips(text []byte) bool {
	switch {
	case len(text) == 0:
	case text[0] == '[' && sdkHeading.Match(text):
		as := roleOf(text)
		s.sawPuzzle, s.toSkip = s.sawPuzzle || as == rolePuzzle, 0
		if as >= roleAside && (s.sawPuzzle || string(text) == "[State]") {
			s.toSkip = 9
		}
	case s.toSkip > 0:
		s.toSkip--
		return true
	}
	return false
}
