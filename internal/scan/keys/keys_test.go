package keys_test

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/scan/keys"
)

func TestRoles(t *testing.T) {
	for role, names := range map[keys.Role]string{
		keys.Unnamed:  "id puzzle_id gridSize",
		keys.Board:    "grid boardData Sudoku",
		keys.Puzzle:   "puzzle puzzle_string initialBoard QUIZZES",
		keys.Solution: "solution solvedBoard user_answers",
		keys.Aside:    "notes killer cages killerCages regions rules",
		keys.Played:   "currentBoard saves",
	} {
		for name := range strings.FieldsSeq(names) {
			if got := keys.RoleOf([]byte(name)); got != role {
				t.Errorf("%s has the role %d, want %d", name, got, role)
			}
		}
	}
}

func TestWeights(t *testing.T) {
	for weight, members := range map[keys.Weight][]string{
		keys.Harmless: {
			`cages: [ ]`, `antiknight: false`, `diagonal: 0`, `thermos: null`, `even: 40`, `area: "Europe"`, `id: 7`,
			`symmetry: "diagonal"`, `diagonalSymmetry: true`, `difficulty: "killer"`, `narrow: 1`, `type: "daily"`, `type: "9x9"`,
			`variant: "Classic 9x9"`, `rules: "Normal sudoku rules apply."`, `rules: ["classic"]`, `tags: ["easy", "daily"]`,
			`title: "Odd one out"`, `meta: {"id": 7, "notes": [1]}`, `solved: true`, `history: [[1, 2]]`,
			`difference: ["r1c1", "r2c2"]`, `cells: ["r1c1"]`, `puzzle: "sudoku"`, `puzzle: "6xx48xxx7"`,
			`is_daily: true`, `solve_times: [120, 95]`, `size: [9, 9]`, `strategies: {"X-Wing": 1, "Skyscraper": 2}`, `skyscraper: 1`,
			`hardest: "Skyscraper"`, `type: "X-Wing"`, `level: "killer"`, `pattern: "diagonal"`, `region: "EUROPE_WEST_AND_NORTH"`,
			`rules: "Fill each row, column and 3x3 box with the digits 1 to 9."`, `variant: "easy"`, `seen: "1/2/24 10:00"`,
			`seen: "2024-01-02 10:00:00"`, `se: "1.2 1.2 9.0"`, `by: "Killer Bee"`, `steps: [{"type": "Skyscraper", "rules": [1, 2]}]`,
		},
		keys.Unread: {
			`mystery: true`, `mystery: [1, 2]`, `dots: [{"r": 1, "c": 2}]`, `mystery: "r1c1 r1c2"`, `mystery: {"r1c1": "a"}`,
			`meta: {"wrapped": True}`, `cagse: [("a", 3)]`, `variant: "miracle"`, `rules: "Dots join neighbours"`,
			`title: "Killer 7"`, `name: "Diagonal Sudoku"`, `features: ["anti-king"]`, `colours: [0, 1]`, `deep: [[[[[[[[[["a"]]]]]]]]]]`,
			`lines: ["A1-A2"]`, `lines: "0-1-2;9-10-11"`, `dots: "A1-A2 B3-B4"`, `zones: [["red", "red"]]`,
			`across: ["<>.<"]`, `box_size: [3, 2]`, `style: "diagonal"`, `game: "Killer Sudoku"`, `variantName: "miracle"`, `type: "Offset"`,
			`state: {"cages": [[1]]}`, `marks: [{"type": "kropki"}]`, `instructions: "Cells a knight move apart differ"`,
			`description: "King's move applies"`, `description: "Both main diagonals hold 1-9"`,
			`arrowKeys: true`, `highlightRegion: true`, `consecutive_days: 5`, `category: "Skyscraper"`,
		},
		keys.Rule: {
			`areas: [["a"]]`, `regionMap: "AABBAABBCCDDCCDD"`, `type: "Jigsaw"`,
			`arrow: [[1]]`, `Thermometers: [[1]]`, `killer_cages: "[{}]"`, `diagonals: true`, `diagonal: 1`, `isAntiKnight: true`,
			`kropki_marks: [1]`, `odd: [3]`, `edges: [[0, 1]]`, `sandwiches: [5]`, `difference: [{"cells": ["R1C1"]}]`, `constraints: [{}]`,
			`variant: "diagonal"`, `type: "X"`, `gameType: "sudoku-x"`, `puzzle: "sudoku, diagonals"`, `rules: ["anti-knight"]`,
			`options: {"a": [1], "b": "]", diagonal: true}`, `kind: "parity"`,
			`variation: "diagonal"`, `sums: "15:0,1;7:2,3"`, `hasDiagonals: true`, `skyscrapers: [3, 1]`, `arrow_paths: [[1]]`, `type: "Toroidal"`,
		},
	} {
		for _, member := range members {
			key, value, _ := strings.Cut(member, ": ")
			if got := keys.Weigh([]byte(key), []byte(value)); got.Weight != weight || (got.What == "") != (weight == keys.Harmless) {
				t.Errorf("%s gave %+v, want the weight %d", member, got, weight)
			}
		}
	}
}

func TestTitles(t *testing.T) {
	for title, names := range map[string]bool{
		"Killer #3": true, "Sudoku X": true, "X-Sudoku": true, "Diagonal": true, "Arrow Sudoku": true, "Sudoku: diagonals": true,
		"Odd sudoku": true, "Regions": true, "Puzzle 7": false, "An arrow through a heart": false, "Sudoku, even for you": false,
		"Sudoku, diagonal symmetry": false, "9x9 Sudoku": false, "Sudoku 9x9": false,
	} {
		if got := keys.InTitle([]byte(title)); (got.Weight == keys.Unread) != names {
			t.Errorf("%q gave %+v", title, got)
		}
	}
}
