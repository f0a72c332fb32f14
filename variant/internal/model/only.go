package model

import "slices"

// Only returns the model of the rows, columns and regions, and of some rules, by index.
func (m *Model) Only(rules []bool) *Model {
	return &Model{
		Size: m.Size, Regions: m.Regions,
		Filters:  only(m.Filters, rules, func(c Filter) int { return c.Rule }),
		Groups:   only(m.Groups, rules, func(c Group) int { return c.Rule }),
		Pairs:    only(m.Pairs, rules, func(c Pair) int { return c.Rule }),
		Sums:     only(m.Sums, rules, func(c Sum) int { return c.Rule }),
		Tables:   only(m.Tables, rules, func(c Table) int { return c.Rule }),
		Automata: only(m.Automata, rules, func(c Automaton) int { return c.Rule }),
	}
}

func only[C any](constraints []C, rules []bool, ruleOf func(C) int) []C {
	return slices.DeleteFunc(slices.Clone(constraints), func(c C) bool { return ruleOf(c) != NoRule && !rules[ruleOf(c)] })
}
