package format_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"pgregory.net/rapid"
)

// This file makes f-puzzles files as setters have them, and compares such files. It knows
// the format from its description alone, and uses no code of the library.

type (
	jsonObject = map[string]any
	jsonList   = []any
)

// A setter draws the parts of one file.
type setter struct {
	*rapid.T
	size     int
	file     jsonObject
	solution []int
}

func pick[T any](s *setter, choices ...T) T { return rapid.SampledFrom(choices).Draw(s.T, "choice") }

func (s *setter) upTo(most int) int { return rapid.IntRange(0, most).Draw(s.T, "number") }

func (s *setter) oneIn(n int) bool { return s.upTo(n-1) == n-1 }

func (s *setter) digit() int { return 1 + s.upTo(s.size-1) }

func (s *setter) colour() string { return pick(s, "#FF9A00", "#000000", "#67F067", "#ffffff00") }

func (s *setter) text() string {
	return pick(s, "Normal sudoku rules apply.", "Digits rise on a thermo.\n\nGood luck!", `<b>"é€😀"</b> & R1C1`, "A knight's tour", "7")
}

func (s *setter) number(n int) any { return pick[any](s, strconv.Itoa(n), strconv.Itoa(n), n) }

func (s *setter) cells(least, most int) (names jsonList) {
	for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, s.size*s.size-1), least, most, rapid.ID).Draw(s.T, "cells") {
		names = append(names, fmt.Sprintf("R%dC%d", i/s.size+1, i%s.size+1))
	}
	return names
}

func (s *setter) add(key string, entry any) {
	list, _ := s.file[key].(jsonList)
	s.file[key] = append(list, entry)
}

// valued gives an entry one of the values, or none.
func (s *setter) valued(entry jsonObject, values ...any) jsonObject {
	if value := pick(s, append(values, nil, "")...); value != nil {
		entry["value"] = value
	}
	return entry
}

func (s *setter) lines() (lines jsonList) {
	for range 1 + s.upTo(2)/2 {
		lines = append(lines, s.cells(1, 4))
	}
	return lines
}

var (
	switchKeys = strings.Fields("diagonal+ diagonal- antiknight antiking disjointgroups nonconsecutive")
	lineKeys   = strings.Fields("thermometer palindrome betweenline")
	addOnLines = strings.Fields("renban whispers regionsumline entropicline modularline nabner zipperline slowthermometer doublearrow lockout")
)

func (s *setter) addRule() {
	var key string
	var entry jsonObject
	switch s.upTo(10) {
	case 0:
		s.file[pick(s, switchKeys...)] = !s.oneIn(4)
		return
	case 1:
		s.add("negative", pick(s, "ratio", "xv", "difference", "foglight"))
		return
	case 2:
		key, entry = pick(s, "difference", "ratio"), s.valued(jsonObject{"cells": s.cells(2, 2)}, s.number(2), "3")
	case 3:
		key, entry = "xv", s.valued(jsonObject{"cells": s.cells(2, 2)}, "X", "v")
	case 4:
		key, entry = pick(s, "odd", "even", "maximum", "minimum"), jsonObject{"cell": s.cells(1, 1)[0]}
	case 5:
		key, entry = "killercage", s.valued(jsonObject{"cells": s.cells(1, 4)}, s.number(7), "0", "<5", "?")
	case 6:
		key, entry = pick(s, lineKeys...), jsonObject{"lines": s.lines()}
	case 7:
		key, entry = s.addOnLine()
	case 8:
		key = pick(s, "sandwichsum", "xsum", "skyscraper", "littlekillersum")
		entry = s.valued(jsonObject{"cell": fmt.Sprintf("R0C%d", 1+s.upTo(s.size-2))}, s.number(3), "?")
		if key == "littlekillersum" {
			entry["direction"], entry["cells"] = "DR", s.cells(1, 2)
		}
	default:
		key, entry = s.group()
	}
	if s.oneIn(5) {
		entry[pick(s, "outlineC", "fontC", "remark")] = s.colour()
	}
	s.add(key, entry)
}

func (s *setter) addOnLine() (key string, entry jsonObject) {
	key, entry = pick(s, addOnLines...), jsonObject{"lines": s.lines()}
	if key == "whispers" {
		s.valued(entry, "2")
	}
	if !s.oneIn(4) {
		picture := jsonObject{"lines": entry["lines"], "outlineC": s.colour(), "width": 0.25}
		maps.Copy(picture, pick(s, jsonObject{}, jsonObject{"isNewConstraint": true}, jsonObject{"fromConstraint": "Dutch Whispers"}))
		s.add("line", picture)
	}
	return key, entry
}

func (s *setter) group() (key string, entry jsonObject) {
	switch key = pick(s, "extraregion", "rowindexer", "columnindexer", "clone", "quadruple", "arrow", "cage"); key {
	case "clone":
		return key, jsonObject{"cells": s.cells(2, 2), "cloneCells": s.cells(2, 2)}
	case "quadruple":
		return key, jsonObject{"cells": s.cells(4, 4), "values": jsonList{s.digit(), s.digit()}[:s.upTo(2)]}
	case "arrow":
		return key, jsonObject{"cells": s.cells(1, 2), "lines": s.lines()[s.upTo(1):]}
	case "cage":
		return key, jsonObject{"cells": s.cells(1, 3), "value": "DR5", "outlineC": "#000000", "fontC": "#000000"}
	}
	return key, jsonObject{"cells": s.cells(1, 4)}
}

func (s *setter) addDecoration() {
	switch s.upTo(6) {
	case 0:
		s.add("line", jsonObject{"lines": s.lines(), "outlineC": s.colour(), "width": 0.3})
	case 1:
		s.add(pick(s, "circle", "rectangle", "text"), jsonObject{"cells": pick(s, s.cells(1, 2), jsonList{"R1.5C0.25"}), "value": s.text()})
	case 2:
		s.add("cage", s.valued(jsonObject{"cells": s.cells(1, 3)}, "Sum: 7", "FOW", "msgcorrect: Yes", "antiking: true", "antiknight: false"))
	case 3:
		s.file[pick(s, "fogofwar", "foglight", "marked")] = s.cells(1, 3)
	case 4:
		s.add("triggereffect", jsonObject{"trigger": jsonObject{"type": "cellvalue", "cell": "R1C2"}, "effect": jsonObject{"cells": "R2C1R2C2"}})
	case 5:
		s.file[pick(s, "highlightConflicts", "featured", "stars")] = pick[any](s, true, false, 4.5, jsonObject{"a": jsonList{1, nil}})
	default:
		s.setting(pick(s, "antiknight", "antiking"), pick(s, "true", "false"))
	}
}

// setting puts a value in one of the two places of SudokuPad's metadata.
func (s *setter) setting(name, text string) {
	if s.oneIn(2) {
		s.add("cage", jsonObject{"value": name + ": " + text, "cells": jsonList{"R1C1"}})
		return
	}
	if s.file["metadata"] == nil {
		s.file["metadata"] = jsonObject{"source": "SudokuPad"}
	}
	s.file["metadata"].(jsonObject)[name] = text
}

func (s *setter) square(index int, isPlayed bool) jsonObject {
	square, digit := jsonObject{}, s.solution[index]
	switch s.upTo(24) {
	case 20:
		square["value"], square["given"] = digit, true
	case 21:
		square["givenPencilMarks"] = pick[any](s, nil, jsonList{digit, digit%s.size + 1}, jsonList{s.digit()})
		if s.oneIn(2) {
			square["centerPencilMarks"] = square["givenPencilMarks"]
		}
		if s.oneIn(3) {
			square["value"], square["given"] = digit, true
		}
	case 22:
		square[pick(s, "c", "highlight")] = s.colour()
	case 23:
		square["value"] = s.digit()
	case 24:
		square[pick(s, "centerPencilMarks", "cornerPencilMarks")] = jsonList{s.digit(), s.digit()}[:1+s.upTo(1)]
	}
	if isPlayed {
		square["value"] = digit
	}
	return square
}

func (s *setter) addGrid() {
	height := boxHeightOf(s.size)
	names := rapid.Permutation([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}[:s.size]).Draw(s.T, "digits")
	isPlayed, regions := s.oneIn(8), s.upTo(7)
	var rows jsonList
	for row := range s.size {
		var squares jsonList
		for col := range s.size {
			s.solution = append(s.solution, names[(row%height*(s.size/height)+row/height+col)%s.size])
			square := s.square(len(s.solution)-1, isPlayed)
			switch {
			case regions == 5:
				square["region"] = (col + row/2) % s.size
			case regions == 6:
				square["region"] = s.size - boxOf(row, col, s.size)
			case regions == 7 && boxOf(row, col, s.size) == 1:
				square["region"] = nil
			}
			squares = append(squares, square)
		}
		rows = append(rows, squares)
	}
	s.file["grid"] = rows
}

func (s *setter) solutionText() (text string) {
	for _, digit := range s.solution {
		text += strings.ToUpper(strconv.FormatInt(int64(digit), 36))
	}
	return text
}

func (s *setter) addSolution() {
	switch s.upTo(8) {
	case 0, 1, 2:
		s.file["solution"] = s.solution
	case 3:
		s.setting("solution", s.solutionText())
	case 4:
		s.file["solution"], s.file["successMessage"] = s.solution, "Yes: "+s.solutionText()
		s.setting("solution", s.solutionText())
	case 5:
		s.file["backup"] = pick[any](s, s.solutionText(), s.solution, jsonObject{"rows": slices.Collect(slices.Chunk(s.solution, s.size))})
	}
}

func drawSetter(t *rapid.T) *setter {
	s := &setter{T: t}
	s.size = pick(s, 4, 4, 6, 9, 10)
	s.file = jsonObject{"size": s.size}
	s.addGrid()
	for range s.upTo(8) {
		s.addRule()
	}
	for range s.upTo(4) {
		s.addDecoration()
	}
	for _, names := range [][2]string{{"title", "title"}, {"author", "author"}, {"ruleset", "rules"}} {
		if s.oneIn(2) {
			s.file[names[0]] = s.text()
		}
		for range s.upTo(5) / 2 {
			s.setting(names[1], s.text())
		}
	}
	s.addSolution()
	return s
}

// String spells the file on one line or on many.
func (s *setter) String() string {
	text, _ := json.Marshal(s.file)
	if s.oneIn(4) {
		text, _ = json.MarshalIndent(s.file, "", " ")
	}
	return string(text)
}

func boxHeightOf(size int) int {
	height := int(math.Sqrt(float64(size)))
	for size%height != 0 {
		height--
	}
	return height
}

func boxOf(row, col, size int) int {
	height := boxHeightOf(size)
	return row/height*height + col/(size/height)
}

// meaning returns a file without its spelling: the order of keys, spaces, numbers as
// strings, a cell's usual region, and keys that are null, false or empty.
func meaning(t sudokutest.Failer, text string) jsonObject {
	t.Helper()
	var file jsonObject
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	rows := file["grid"].(jsonList)
	for r, row := range rows {
		for c, square := range row.(jsonList) {
			switch region, ok := square.(jsonObject)["region"]; {
			case ok && region == nil:
				square.(jsonObject)["region"] = "none"
			case region == float64(boxOf(r, c, len(rows))):
				delete(square.(jsonObject), "region")
			}
		}
	}
	return unspelt(file).(jsonObject)
}

func unspelt(v any) any {
	switch v := v.(type) {
	case jsonObject:
		for key := range v {
			v[key] = unspelt(v[key])
			if list, ok := v[key].(jsonList); v[key] == nil || v[key] == false || v[key] == "" || ok && len(list) == 0 {
				delete(v, key)
			}
		}
	case jsonList:
		for i := range v {
			v[i] = unspelt(v[i])
		}
	case float64:
		return strconv.FormatFloat(v, 'g', -1, 64)
	}
	return v
}
