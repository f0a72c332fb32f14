// Package deduce solves a model as a person does. It is apart from the engine because the
// levels, and so the seeds, freeze what it deduces.
//
// # Terms
//
// A group is an AllDifferent constraint, and a house is a group that holds every digit. Cells
// that share a group see each other: they are peers. A cell's marks are its candidates, and its
// domain is those or, once it is filled, its digit. To strike a candidate is to rule it out. A
// slot is a cell's place in the list of a group.
//
// A finder is a propagator for one human technique. It looks at one subject, such as a house, a
// cage or the whole board. The ladder lists the finders from the easiest up, one to a rung:
//
//   - singles.go, intersections.go and sets.go have the classic techniques: naked and hidden
//     singles, locked candidates, Hall sets (naked sets, hidden sets and fish), and wings.
//   - rules.go narrows one constraint: arc consistency for a pair, and generalised arc
//     consistency for a table and for an automaton (Pesant's Regular). sums.go has bounds
//     consistency, and a cage's combinations. forks.go takes two pairs at once.
//   - areas.go and tiling.go derive implied constraints: the rule of 45 and the law of leftovers.
//   - contradiction.go is failed-literal probing: it supposes a candidate and meets a fault.
//
// # Levels
//
// A level is the fixpoint of the rungs up to its score. Its finders are monotone: what they find
// among some candidates they also find among fewer. So every order of work ends in the same
// position, and [Board.Finishes] is free to take the fastest.
//
// # Hints
//
// [Board.Hint] runs the same finders under a trace, which makes each stop after one [Step] and
// record it. A step remembers its rung, its subject and a key for its pattern, so it can be
// replayed: found again on another board. A hint is made in four stages.
//
//  1. Take the easiest step, again and again, until one places a digit. That shows the lowest
//     level that leads to one.
//  2. Prune: leave out each step in turn, and keep it out if a replay still reaches the digit.
//  3. Search that level breadth first for a digit with a shorter way (shortest.go).
//  4. Replay the way once more, and add what a player is told: the pattern, the filled cells
//     that block it (premises.go), and why a cage's other combinations fail (misfits.go).
//
// # Example
//
// In row 1 of a 9x9, r1c1 and r1c2 are a cage of 14, r1c5 holds 9, and a 6 in column 1 sees r1c1.
// No single is in sight, so the rung of cage combinations has its turn. The sum allows 5+9 and 6+8.
// Neither cell has a 9, so only 6+8 is dealt out, and r1c1, which lacks the 6, must take the 8.
// The step strikes all else from both cells. The ladder starts again from its lowest rung, and a
// single fills one of them. Had other cages been narrowed on the way, pruning would drop those
// steps, since these two replay without them.
package deduce
