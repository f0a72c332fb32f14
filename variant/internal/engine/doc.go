// Package engine finds the solutions of a model.
//
// Each cell has a set of candidates, and a literal says that a cell holds one of some digits. The facts
// are the literals that all questions share, such as the givens; one question may assume more.
// Constraints remove candidates (propagation). When nothing more follows, a search supposes a literal
// (a decision). A cell with no candidate left is a conflict. The propagators are in package constraint.
//
// # The race
//
// Two searches take turns on each question, and the first answer counts (race.go). The one in this
// package is conflict-driven clause learning (CDCL). It needs no setting up, so it works alone until
// a [Solver] has had 15 conflicts in all, which most puzzles never reach.
//
// The other, in package board, learns no clauses. It learns each candidate's impact, which is how far
// placing it tends to shrink the search, and decides where the impacts are greatest. Its steps are
// several times cheaper, and on grids up to 16x16 it gets nearly all the time from then on. The turns
// that are left to clauses find the short proofs that backtracking would repeat without end.
//
// Two kinds of reasoning give no reasons, so they run only at the root, before any decision: Régin's
// matching at each restart (matching.go), and one linear bound on all the sums, once a search is long.
//
// # How a conflict becomes a clause
//
// A clause is literals of which one must hold, with at most one for each cell. Each removal of
// candidates goes on the trail with its reason (trail.go), and a level of the trail is one decision
// with all that followed from it. A conflict gives a first clause: the empty cell holds one of its
// digits. No clause names a digit that the facts alone rule out, since it can never come back.
//
// Every digit in that clause has been removed. The analysis (analyze.go) walks the last level backwards.
// Where a removal took a digit that the clause names, it puts in the digit's place what would have
// prevented that removal (resolution). So the clause stays true of every solution, and still names only
// removed digits. It stops when all that the last level took from the clause is in one cell: the first
// unique implication point (first UIP).
//
// For example, the cells a, b and c share a row, and b, c and x a box. The facts leave b and c only the
// digits 1, 2 and 3. Level 1 decides x=3, which takes their 3. Level 2 decides a=1, which takes
// their 1. Then b is 2, which takes the 2 from c, and c is empty.
//
//	c is 1, 2 or 3                      the conflict
//	c is 1 or 3, or b is 1 or 3         c lost its 2 because b had nothing else
//	c is 3, or b is 3, or a is not 1    both lost their 1 because of a; level 2 is down to one cell
//
// Literals of earlier levels go if the others imply them. The search then undoes all levels after the
// latest one that the rest of the clause rests on (a backjump), here level 1. There the clause forces
// its first UIP, "a is not 1", and it does so again wherever b and c lack a 3.
//
// A clause is looked at only when one of its two watched literals fails (clauses.go). The cells of
// recent conflicts have a high activity, and are decided first (activity.go). Restarts follow Luby's
// sequence, and at times drop half of the clauses, keeping those that span few levels (LBD) or were used lately.
//
// # Many questions
//
// Completing a draft asks dozens of nearly equal questions, so a Solver keeps what it can. Clauses
// rest on the facts, and last until [Solver.Reset] replaces those. The cells' activities, the impacts
// and the latest solution, which is the first guess for the next, last even across models. No answer
// depends on any of them, though which of several solutions comes first does.
//
// To list solutions, the decisions that led to one are negated in turn, deepest first, and each such
// branch is a race of its own. So no solution is stored, and none comes twice.
package engine
