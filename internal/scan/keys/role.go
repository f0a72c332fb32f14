package keys

// A Role is what a name says about the grid that it stands over. A later role
// overrides an earlier one, and from Solution on they are those of grids that are
// no puzzle.
type Role uint8

// The roles.
const (
	Unnamed  Role = iota
	Board         // just "grid" or "board": the puzzle, or the player's copy of it
	Puzzle        // the givens
	Solution      // the answer
	Aside         // looks like a grid, but tells about one: notes, a mask, a rule
	Played        // a game's state, whose puzzle may be in another record
)

// RoleOf goes by whole words, so "puzzle_string" and "initialBoard" name a puzzle,
// but "puzzle_id" does not.
func RoleOf(name []byte) Role {
	role, solved, foreign := Unnamed, false, false
	eachWord(name, func(_ []byte, m meaning) {
		if m.sense == ruleName || m.sense == everyday || m.sense == ruleList {
			m.role = Aside
		}
		role, solved = max(role, m.role), solved || m.role == Solution
		foreign = foreign || m.role == Unnamed && !m.filler
	})
	switch {
	case solved:
		return Solution
	case role <= Puzzle && foreign:
		return Unnamed
	}
	return role
}

// NamesRule reports whether a key is, or has, a word that names a rule.
func NamesRule(key string) bool { return meaningOfKey([]byte(key)).namesRule() }

// meaningOfKey returns the meaning of a key's most telling word. Any word for a
// rule counts, as in "kropki_marks", but one for a record's type only at the end.
func meaningOfKey(key []byte) meaning {
	var rule, last meaning
	known := false
	eachWord(key, func(_ []byte, m meaning) {
		if m.namesRule() && m.sense > rule.sense {
			rule = m
		}
		last, known = m, known || m.known
	})
	if rule.namesRule() && !isAboutSymmetry(key) {
		return rule
	}
	return meaning{sense: last.sense, role: last.role, known: known}
}
