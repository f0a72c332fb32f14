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
		if m.namesRule() || m.sense == ruleList {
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

// ListsRules reports whether a key stands over rules, and not over puzzles as "killer" may.
func ListsRules(key []byte) bool {
	m := meaningOfKey(key)
	return m.namesRule() && m.sense != genre || string(key) == "rules"
}

// NamesRuleButRegions is NamesRule for the rules that a map of regions does not settle.
func NamesRuleButRegions(key []byte) bool {
	m := meaningOfKey(key)
	return m.namesRule() && !m.layout
}

// meaningOfKey returns the meaning of a key's most telling word. Any word for a rule
// counts, as in "kropki_marks", though vaguely beside one of no meaning here, as in
// "arrowKeys". A word for a record's type counts only at the end.
func meaningOfKey(key []byte) meaning {
	var rule, last meaning
	words, isAboutAGame, isAboutRules, isForeign := 0, false, false, false
	eachWord(key, func(_ []byte, m meaning) {
		if m.namesRule() && m.sense > rule.sense {
			rule = m
		}
		last, words, isAboutAGame = m, words+1, isAboutAGame || m.known && m.role != Unnamed
		isAboutRules, isForeign = isAboutRules || m.sense == ruleList, isForeign || m == meaning{}
	})
	switch {
	case words == 1:
		return last
	case isAboutSymmetry(key):
		return meaning{known: true}
	case rule.namesRule():
		return meaning{sense: rule.sense, layout: rule.layout, vague: rule.vague || isForeign && rule.sense != genre}
	case isAboutRules && (last.sense == typeKey || last.sense == caption): // as in "variantName"
		return meaning{sense: ruleList}
	}
	return meaning{sense: last.sense, role: last.role, known: isAboutAGame, remark: last.remark}
}
