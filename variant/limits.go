package variant

import (
	"encoding/json"

	"github.com/sudoku/sudoku/internal/search"
	"github.com/sudoku/sudoku/variant/internal/rules"
)

// The limits on one puzzle, far above any published one. Every call refuses more with
// [sudoku.ErrOption] before it does any work, and so do reading and writing its JSON.
const (
	MaxRules      = 10_000
	MaxRuleCells  = rules.MaxCells  // 100,000: the Cells of all rules together
	MaxRuleValues = rules.MaxValues // 1,000,000: their Values, which are mostly the digits of a [Table]'s tuples
	MaxUnread     = 1000            // the names in a puzzle's Unread
	MaxExtra      = 4 << 20         // the bytes of its Extra
)

// A bulk counts the parts of a puzzle that have a limit.
type bulk struct {
	rules, cells, values int64
	regions              int64 // and their cells
	unread, extra        int64
}

func (p *Puzzle) bulk() bulk {
	b := bulk{rules: int64(len(p.Rules)), unread: int64(len(p.Unread)), extra: int64(len(p.Extra))}
	for _, r := range p.Rules {
		b.cells += int64(len(r.Cells))
		b.values += int64(len(r.Values))
	}
	for _, cells := range p.Regions {
		b.regions += 1 + int64(len(cells))
	}
	return b
}

func (b bulk) check() error {
	switch {
	case b.rules > MaxRules:
		return search.Refuse("Rules", "has %d rules, and the limit is %d", b.rules, MaxRules)
	case b.cells > MaxRuleCells:
		return search.Refuse("Rules", "has %d cells in all, and the limit is %d", b.cells, MaxRuleCells)
	case b.values > MaxRuleValues:
		return search.Refuse("Rules", "has %d values in all, such as the digits of a table, and the limit is %d", b.values, MaxRuleValues)
	case b.regions > MaxRuleCells:
		return search.Refuse("Regions", "has far more cells than any grid")
	case b.unread > MaxUnread:
		return search.Refuse("Unread", "has %d names, and the limit is %d", b.unread, MaxUnread)
	case b.extra > MaxExtra:
		return search.Refuse("Extra", "has %d bytes, and the limit is %d", b.extra, MaxExtra)
	}
	return nil
}

// harmlessJSON is a length of JSON whose decoding costs too little to measure it first.
const harmlessJSON = 1 << 16

// checkEncodedBulk refuses the JSON of a puzzle that is past a limit, without building its lists:
// three bytes of an empty rule would become 56. Any other fault is left to the decoding.
func checkEncodedBulk(data []byte) error {
	if len(data) <= harmlessJSON {
		return nil
	}
	var lists struct{ Rules, Regions, Unread, Extra census }
	_ = json.Unmarshal(data, &lists)
	const inRule = 3 // the list of rules, a rule, and then its cells or values
	return bulk{
		rules: lists.Rules.items[1], cells: lists.Rules.strings[inRule], values: lists.Rules.items[inRule] - lists.Rules.strings[inRule],
		regions: lists.Regions.items[1] + lists.Regions.items[2], unread: lists.Unread.items[1], extra: lists.Extra.length,
	}.check()
}

// A census counts the items of a JSON value's lists, and those that are strings, by their depth.
// The items of the value itself have depth 1. If its key is repeated, the counts add up.
type census struct {
	items, strings [4]int64
	length         int64 // of its compact form
}

func (c *census) UnmarshalJSON(data []byte) error {
	c.add(data)
	return nil
}

// add is given valid JSON, so it need only follow strings and brackets.
func (c *census) add(data []byte) {
	depth, itemDue := 0, false
	for i := 0; i < len(data); i++ {
		char := data[i]
		if char <= ' ' {
			continue
		}
		if itemDue && char != ']' && char != '}' && depth < len(c.items) {
			c.items[depth]++
			if char == '"' {
				c.strings[depth]++
			}
		}
		itemDue = char == '[' || char == '{' || char == ','
		switch char {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case '"':
			end := closingQuote(data, i)
			c.length += int64(end - i)
			i = end
		}
		c.length++
	}
}

func closingQuote(data []byte, opening int) int {
	i := opening + 1
	for i < len(data) && data[i] != '"' {
		if data[i] == '\\' {
			i++
		}
		i++
	}
	return i
}
