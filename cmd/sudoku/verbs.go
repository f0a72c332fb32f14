package main

import (
	"context"
	"slices"
	"strings"
)

// A verb is one job of the command, with its help.
type verb struct {
	name    string
	run     func(context.Context, *invocation) error
	flags   string // the names of those that it takes
	noFiles bool

	// timesEach is set if -timeout is for each puzzle, not for the whole run.
	timesEach bool

	summary, about string
	examples       []string
	meanings       map[string]string // of the flags that have their own with this verb
}

const (
	recordFlags  = " format workers timeout"
	variantFlags = " side rules" // a verb with these takes variants
	solverFlags  = " solver" + recordFlags
	designFlags  = " level score technique symmetry min-clues max-clues seed effort" + solverFlags

	levelOrCeiling = "have the difficulty LEVEL, or for a variant at most that: easy, medium, hard, expert or master"
)

var verbs = []verb{{
	name: "solve", run: runSolve, flags: "all limit" + variantFlags + solverFlags,
	summary: "print the one solution of each puzzle",
	about: "A puzzle with no solution is an error, and without -all so is one with several. CSV and JSON records hold the puzzle too, " +
		"which is what another verb reads from them: to pipe the solutions on, use -format line.",
	examples: []string{"sudoku solve puzzles.txt", "sudoku generate -seed 1 | sudoku solve -format box", "sudoku solve -all -limit 10 drafts.txt"},
	meanings: map[string]string{"limit": "with -all, stop after N solutions of a puzzle (default 1000000)"},
}, {
	name: "count", run: runCount, flags: "limit" + variantFlags + solverFlags, timesEach: true,
	summary:  "print the number of solutions of each grid",
	about:    "A count that equals the limit means that many or more. Clues that clash give 0.",
	examples: []string{"sudoku count -limit 2 drafts.txt"},
}, {
	name: "complete", run: runComplete, flags: "n fewest" + variantFlags + designFlags, timesEach: true,
	summary: "add clues to each draft until it has one solution",
	about: "The draft's clues stay, and no added clue could be removed. With -fewest it searches for the smallest " +
		"such addition, and says how many clues are proved to be needed. A terminal shows the added digits in brackets. The seed is 0 by default.",
	examples: []string{"sudoku complete drafts.txt", "sudoku complete -fewest -timeout 1s drafts.txt", "sudoku complete -n 3 drafts.txt", "sudoku complete -format link killer.json"},
	meanings: map[string]string{"n": "list N different completions of each draft (default 1)", "level": levelOrCeiling},
}, {
	name: "survey", run: runSurvey, flags: variantFlags + recordFlags,
	summary: "show each draft's true candidates, and the clues that would finish it",
	about: "A candidate is true if some solution has it, and finishes the puzzle if just one has. " +
		"A line is PUZZLE CANDIDATES TRUE CLUE..., and render -show survey draws the same.",
	examples: []string{"sudoku survey drafts.txt"},
}, {
	name: "check", run: runCheck, flags: variantFlags + recordFlags,
	summary: "say what is wrong with each draft, or that it is minimal",
	about: `The verdict is "unsolvable", with clues that cannot all stay; "multiple", with the cells still open; ` +
		`"redundant", with the clues that could each go; or "minimal". The first two give exit status 1. ` +
		"A line is PUZZLE VERDICT CELL..., and a box has those cells in brackets. For a variant it also names the rules that clash, or that could each go.",
	examples: []string{"sudoku check -format box drafts.txt"},
}, {
	name: "generate", run: runGenerate, flags: "n from fewest" + variantFlags + designFlags, noFiles: true,
	summary: "make new puzzles",
	about: "The same seed and flags give the same puzzles in every release; without -seed, one is drawn and printed. " +
		"Most classic ones have 22 to 26 clues. For 20 or fewer use -fewest, whose results may change between releases, " +
		"and which gives each puzzle the whole -timeout.",
	examples: []string{
		"sudoku generate -n 10 -level hard -symmetry rotate180", "sudoku generate -fewest -max-clues 20 -seed 7", "sudoku generate -technique x-wing -seed 1",
		"sudoku generate -rules killer -level medium -format link",
	},
	meanings: map[string]string{"side": "make grids of N rows (default 9)", "rules": "make variants with the rules in a LIST, with commas: " + listOptions(allRules)},
}, {
	name: "pattern", run: runPattern, flags: "keep fewest" + designFlags, timesEach: true,
	summary: "make a puzzle on the filled cells of each grid",
	about: "Only the cells count, so any digit will do to mark one, and so will #, *, X or o among dots. " +
		"Without -fewest, -symmetry and the clue bounds only check the pattern. The seed is 0 by default.",
	examples: []string{"sudoku pattern -seed 2 puzzles.txt", "sudoku pattern -fewest -keep date.txt heart.txt"},
	meanings: map[string]string{"fewest": "add as few clues outside the shape as possible, if it needs any"},
}, {
	name: "minimize", run: runMinimize, flags: "keep" + variantFlags + designFlags, timesEach: true,
	summary: "drop the needless clues of each puzzle",
	about: "Given a full grid, it makes a puzzle with that solution. -min-clues stops it early, and with -symmetry " +
		"the puzzle must have that symmetry already. The seed is 0 by default.",
	examples: []string{"sudoku minimize puzzles.txt", "sudoku minimize -keep puzzle.txt board.txt"},
	meanings: map[string]string{"keep": "keep the clues in the cells that the grid or shape in FILE fills", "level": levelOrCeiling},
}, {
	name: "ease", run: runEase, flags: variantFlags + designFlags, timesEach: true,
	summary: "add clues to each puzzle until it is easy enough",
	about: "No added clue is needless, so a puzzle that is easy enough stays as it is. A terminal shows the added digits " +
		"in brackets. The seed is 0 by default.",
	examples: []string{"sudoku generate -level master | sudoku ease -level medium"},
	meanings: map[string]string{"level": "be at most this hard, as a LEVEL: easy, medium, hard, expert or master"},
}, {
	name: "canon", run: runCanon, flags: "unique" + recordFlags,
	summary: "print the canonical form of each grid",
	about: "Two grids have the same canonical form exactly if turning, mirroring, reordering lines and " +
		"renaming digits can make one into the other.",
	examples: []string{"sudoku canon puzzles.txt", "sudoku canon -unique puzzles.txt"},
}, {
	name: "shuffle", run: runShuffle, flags: "seed" + recordFlags,
	summary: "disguise each grid as an equivalent one",
	about: "It turns the grid, reorders its lines and renames its digits, which keeps its difficulty. One seed changes every " +
		"grid alike, in every release, so solutions still fit their puzzles. The seed is 0 by default.",
	examples: []string{"sudoku shuffle -seed 7 puzzles.txt"},
}, {
	name: "convert", run: runConvert, flags: variantFlags + recordFlags,
	summary:  "write each grid in another format",
	about:    "A format that would lose a variant's rules is an error. A link opens the puzzle in SudokuPad. The grids need not be solvable.",
	examples: []string{"sudoku convert -format json puzzles.txt", "sudoku convert -rules x,antiknight -format link puzzle.txt"},
}, {
	name: "twosol", run: runTwosol, flags: "goal symmetry max-clues seed effort" + solverFlags, timesEach: true,
	summary: "search for a puzzle with exactly two solutions",
	about: "The goal is two solutions that differ in many cells, or a puzzle with many blanks; only the latter takes " +
		"-symmetry, and -max-clues, at which it stops. It keeps the clues of each input, and takes a full grid as one of the two solutions. " +
		"With -goal blanks, a grid that has one solution loses as many clues as it can. " +
		"With no file and nothing piped in, it starts from scratch. A line is PUZZLE A B DIFFERENCE. The seed is 0 by default.",
	examples: []string{"sudoku twosol -timeout 1s", "sudoku twosol -goal blanks -timeout 1s drafts.txt"},
}, {
	name: "grade", run: runGrade, flags: "nested" + variantFlags + recordFlags,
	summary: "rate how hard each puzzle is",
	about: "A line is PUZZLE SCORE LEVEL WORK. The score is that of the hardest step, on Sudoku Explainer's scale. " +
		"Work estimates a person's time, relative to other puzzles. Without -nested, the score of the very hardest is only a bound.",
	examples: []string{"sudoku grade -format line puzzles.txt | sort -k2,2n", "sudoku grade -nested -workers 4 puzzle.txt"},
}, {
	name: "hint", run: runHint, flags: "tutor lang detail puzzle" + variantFlags + recordFlags,
	summary: "give the easiest next step of each puzzle",
	about: "With -puzzle, each input is a player's board for that puzzle, and mistakes are pointed out first. " +
		"A step may only rule digits out; explain shows what follows it, and -tutor goes on to the next digit, as a variant's hint always does.",
	examples: []string{"sudoku hint -detail where puzzles.txt", "sudoku hint -tutor -lang es -puzzle puzzle.txt board.txt"},
}, {
	name: "explain", run: runExplain, flags: "tutor lang" + variantFlags + recordFlags,
	summary:  "solve each puzzle step by step, as a person would",
	about:    "Each step has its score and its reasoning. r4c5 is the cell in row 4 and column 5.",
	examples: []string{"sudoku explain puzzle.txt"},
}, {
	name: "render", run: runRender, flags: "o title size marks show step tutor puzzle pick timeout" + variantFlags,
	summary: "draw one grid as SVG, PNG or PDF",
	about: "The ending of -o's name gives the type, which is otherwise SVG. " +
		"-show added highlights the digits that -puzzle lacks, solution fills the grid in, hint colours the next " +
		"step, difference shows where a grid's two solutions differ, and survey pencils in a draft's true candidates " +
		"and circles those that finish it. -pick also chooses in a -puzzle file with several.",
	examples: []string{
		"sudoku render -show hint -o hint.svg puzzle.txt",
		"sudoku render -step 3 -o step.png puzzle.txt",
		"sudoku complete drafts.txt | sudoku render -pick 1 -puzzle drafts.txt -show added",
	},
}, {
	name: "book", run: runBook,
	flags:   "o title title-page subtitle author intro sort sections paper margin gutter per-page solutions-per-page large-print workers timeout" + variantFlags,
	summary: "lay the puzzles out as a printable PDF",
	about: "Each has its number and level, and the solutions are at the back. A puzzle without exactly one " +
		"solution is reported and left out. One that is equivalent to an earlier one is reported and stays.",
	examples: []string{"sudoku generate -n 12 | sudoku book -title Holiday -per-page 6 -o book.pdf", "sudoku book -sort -paper 6x9in -gutter 0.25in -o book.pdf puzzles.txt"},
}}

func (v *verb) takes(flag string) bool { return slices.Contains(strings.Fields(v.flags), flag) }

func findVerb(name string) (*verb, error) {
	for i := range verbs {
		if verbs[i].name == name {
			return &verbs[i], nil
		}
	}
	if len(name) > 1 && name[0] == '-' {
		return nil, usagef("the verb comes before %s", name)
	}
	return nil, usagef("unknown verb %q", name)
}
