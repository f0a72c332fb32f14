// Package seeded makes every result of package variant that a seed freezes: completions of drafts,
// minimal puzzles, and puzzles from recipes. The pages variant-seeds.md, clues.md and recipes.md in docs/spec
// define them step by step.
//
// All three generate top-down. A candidate starts from a solution (package fill), takes every clue
// that it may have, and then deletes them one by one in a seeded order, putting back each that proves
// to be needed. What is left is irredundant, or minimal: no single clue can go. It is the deletion
// algorithm for minimal unsatisfiable subsets, where the formula is "the clues hold, and the grid is
// not this solution".
//
// For example, take the givens a, b and c in that order. If {a, b} has one solution, c goes. If {a}
// then has two, b stays. If {b} has two, a stays, and the result is {a, b}.
//
// The search engine and the deductions are only oracles here. A [judge] asks them questions that have
// one right answer, such as whether a second solution exists, and nothing depends on which solution
// they find. So both can be tuned freely, while the code in this package and below it may never
// change a choice.
package seeded
