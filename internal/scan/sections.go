package scan

import (
	"regexp"

	"github.com/sudoku/sudoku/internal/scan/keys"
)

// sections follows the sections of SadMan Sudoku's .sdk files, of which only
// "[Puzzle]" has givens.
type sections struct {
	sawPuzzle bool
	toSkip    int // lines of another section that are still to come
}

var heading = regexp.MustCompile(`^\[[A-Za-z ]{5,}\]$`)

// skips reports whether a trimmed line is a row of a section about the player's game.
func (s *sections) skips(text []byte, side int) bool {
	switch {
	case len(text) == 0:
	case text[0] == '[' && heading.Match(text):
		as := keys.RoleOf(text)
		s.sawPuzzle, s.toSkip = s.sawPuzzle || as == keys.Puzzle, 0
		if as >= keys.Aside && !keys.NamesRule(string(text)) && (s.sawPuzzle || string(text) == "[State]") {
			s.toSkip = side
		}
	case s.toSkip > 0:
		s.toSkip--
		return true
	}
	return false
}
