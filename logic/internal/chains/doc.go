// Package chains finds the steps that have a proof: alternating inference chains and their
// cycles, contradictions, and case splits.
//
// # Terms
//
// A claim asserts a candidate (r1c1 is 5) or denies it (r1c1 is not 5). Two candidates are
// rivals if they cannot both hold: they share a cell, or share a digit and a unit. That is a weak
// link, and asserting one denies the other. Two candidates have a strong link if they cannot both
// fail: they are the last two of a cell (a bivalue cell), or a digit's last two places in a unit
// (a conjugate pair). Denying one then asserts the other.
//
// # Chains
//
// An alternating inference chain starts from a denial, and follows a strong link, a weak one, a
// strong one and so on, to end in an assertion. It shows that if its first candidate fails, its
// last holds. So one of the two is true, and any rival of both is false.
//
// For example, let row 1 have its 5 in r1c1 or r1c5, and row 4 in r4c1 or r4c6:
//
//	r1c5 is not 5    the supposition
//	r1c1 is 5        a strong link, in row 1
//	r4c1 is not 5    a weak link, in column 1
//	r4c6 is 5        a strong link, in row 4
//
// So r1c5 or r4c6 is 5, and r2c6, which sees both, is not.
//
// To find chains, graph.go lists for each claim the assertions that follow from it by the next
// strong link. From the denial of each candidate that has a strong link, chains.go walks that
// implication graph breadth first, so it meets each assertion by a shortest chain. It reports those
// that have a rival in common with the start. A chain that ends in its own start proves it. If the
// two ends are one digit in two peers, the chain is a cycle (a continuous nice loop), and each of
// its weak links rules out common rivals too. Strong links in units alone make X-chains, and those
// in cells alone make XY-chains.
//
// # Forcing chains
//
// A trace (trace.go) holds all that follows from one supposition, breadth first, with each claim's
// parent. A static trace uses only the links of the position. A dynamic one also counts its own
// denials, as unit propagation does, so that a cell with three candidates can come down to one.
//
// forcing.go makes a trace for every candidate. One that holds a claim and its opposite is a
// contradiction, and refutes its supposition. If the traces of all a cell's candidates, or of all
// a digit's places in a unit, agree on a claim, that case split proves it. Where a dynamic trace
// is stuck, it may look for a pattern or a whole chain in the position that it has reached. Such a
// step is a lemma (lemmas.go), and chains as lemmas make nested chains (nested.go).
//
// # Scores
//
// A step's score grows with the number of claims in its proof, so every search wants the shortest.
// It weighs thousands as outlines, called arguments, and writes out only the winners, by tracing
// them again and following their causes back from the conclusion (proof.go). A rating wants the
// easiest step of several techniques at once, and a Finder the shortest proof of each conclusion.
//
// The searches know the puzzle's solution where it has just one. They use it only to skip
// suppositions that can prove nothing, and never as a reason.
package chains
