package format

import (
	"slices"
	"strings"
	"unicode"
)

// A row is a line of a bare grid as texts, one for each cell. It may be damaged,
// or be no row at all.
type row []string

func isSeparator(char rune) bool {
	return strings.ContainsRune(" \t,;|:!\"'`()[]{}<>&=+\\/", char)
}

func fieldsOf(line string) []string { return strings.FieldsFunc(line, isSeparator) }

// splitRow finds n cells in a line. Where no way of writing gives that many, it
// returns the nearer of the line's fields and their characters.
func splitRow(line string, n int) row {
	fields := row(fieldsOf(line))
	chars := row(strings.Split(strings.Join(fields, ""), ""))
	isEven := !slices.ContainsFunc(fields, func(field string) bool { return len(field) != len(fields[0]) })
	for _, r := range []row{fields, delimitedRow(line, n), framedRow(line, n), touchingRow(line, n)} {
		if len(r) == n {
			return r
		}
	}
	// Uneven fields are numbers, unless one is too long for that.
	if len(fields) == 1 || isEven && len(chars) == n || slices.ContainsFunc(fields, func(field string) bool { return len(field) > 2 }) {
		return chars
	}
	return fields
}

// delimitedRow reads a spreadsheet's or a Markdown table's row, in which an empty
// cell is an empty field.
func delimitedRow(line string, n int) row {
	for _, delimiter := range []string{",", ";", "\t", "|"} {
		if count := strings.Count(line, delimiter); count < n-1 || count > n+1 {
			continue
		}
		r := row(strings.Split(line, delimiter))
		for i := range r {
			r[i] = strings.TrimFunc(r[i], isSeparator)
		}
		if len(r) > n && r[len(r)-1] == "" {
			r = r[:len(r)-1]
		}
		if len(r) > n && r[0] == "" {
			r = r[1:]
		}
		return r
	}
	return nil
}

// boxesOf returns the texts between a row's bars, if they are several of one width.
func boxesOf(line string) []string {
	boxes := strings.Split(line, "|")
	if n := len(boxes); n < 4 || strings.TrimSpace(boxes[0]+boxes[n-1]) != "" {
		return nil
	}
	boxes = boxes[1 : len(boxes)-1]
	if slices.ContainsFunc(boxes, func(box string) bool { return len(box) != len(boxes[0]) }) {
		return nil
	}
	return boxes
}

// framedRow reads a row in which only its place between the bars tells a digit's column,
// because the blank is a space. Each cell has an equal share of its box.
func framedRow(line string, n int) (r row) {
	boxes := boxesOf(line)
	if len(boxes) == 0 || n%len(boxes) != 0 || len(boxes[0]) < n/len(boxes) || strings.ContainsAny(line, ".-_*?") {
		return nil
	}
	across := n / len(boxes)
	for _, box := range boxes {
		for i := range across {
			r = append(r, strings.TrimSpace(box[i*len(box)/across:(i+1)*len(box)/across]))
		}
	}
	return r
}

// boxWidth returns the cells between a row's bars, or 0 if those show no boxes.
func boxWidth(line string, size int) int {
	groups := len(strings.FieldsFunc(strings.TrimSpace(line), func(char rune) bool { return char == '|' }))
	if groups < 2 || groups >= size || size%groups != 0 {
		return 0
	}
	return size / groups
}

// touchingRow reads two columns to a cell, so that numbers may run together.
func touchingRow(line string, n int) row {
	line = strings.Trim(line, " ")
	if len(line) == 2*n-1 {
		line = " " + line
	}
	if len(line) != 2*n || n <= classicSize {
		return nil
	}
	r := make(row, n)
	for i := range r {
		r[i] = strings.TrimPrefix(line[2*i:][:2], " ")
		if r[i] == " " || len(r[i]) == 2 && strings.Trim(r[i], "0123456789") != "" {
			return nil
		}
	}
	return r
}

// symbols also returns how many are stray.
func (r row) symbols(size int) (symbols []symbol, strays int) {
	symbols = make([]symbol, len(r))
	for i, text := range r {
		symbols[i] = symbolOf(text, size)
		if symbols[i].kind == stray {
			strays++
		}
	}
	return symbols, strays
}

// resembles reports whether r is meant as n cells or more: it may have lost a quarter
// of them, and a quarter may be stray.
func (r row) resembles(n, size int) bool {
	symbols, strays := r.symbols(size)
	isWords := !slices.ContainsFunc(symbols, func(s symbol) bool { return s.kind == number || s.kind == blank || s.kind == dash })
	isProse := isWords && strings.ContainsFunc(strings.Join(r, ""), unicode.IsLower) && (strays > 0 || len(r) != n)
	return 4*len(r) >= 3*n && 4*strays <= len(r) && !isProse
}
