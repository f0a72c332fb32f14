package deduce

import (
	"github.com/sudoku/sudoku/internal/matching"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// Combinations lists, in lexical order, the sets of different digits that have a sum and that give
// each of up to 25 cells a digit of its domain. It is for a player's table, and no level depends on it,
// so unlike a dealer it asks for a perfect matching.
func Combinations(domains []model.Digits, sum int) (sets []model.Digits) {
	var offer digits
	for _, domain := range domains {
		offer |= domain
	}
	eachSet(0, offer, len(domains), sum, func(set digits) {
		hands := matching.Matching[digits]{Things: len(domains)}
		for i, domain := range domains {
			hands.Options[i] = domain & set
		}
		if hands.Exists() {
			sets = append(sets, set)
		}
	})
	return sets
}

// eachSet visits each set that has n more of the digits on offer, which add up to due. It takes digits
// in rising order, and cuts off a branch whose least or greatest sum misses.
func eachSet(set, offer digits, n, due int, visit func(digits)) {
	if n == 1 {
		if uint(due) <= model.MaxSize && offer.Has(due) {
			visit(set | 1<<due)
		}
		return
	}
	steps := n * (n - 1) / 2 // by which n different digits must exceed n times their least
	if due > n*offer.Max()-steps {
		return
	}
	for ; offer != 0 && n*offer.Min()+steps <= due; offer &= offer - 1 {
		eachSet(set|offer&-offer, offer&(offer-1), n-1, due-offer.Min(), visit)
	}
}
