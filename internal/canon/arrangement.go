package canon

import "math/bits"

// Labels above the digits' own, in the order in which they can come out.
const (
	pending = 10 // the digit's label follows from where its home column ends up
	unseen  = 11
)

// An arrangement is what the cells so far have decided about the order of the
// columns and the labels of the digits. It leaves open whatever they have not.
//
// Columns of one stack that have shown no difference yet form a run, and may
// still change places. Digits are labelled in order of first appearance, so a
// run that shows only new digits reads the same in any order: it stays a run,
// and the labels are pending until one of the digits comes again.
type arrangement struct {
	order [9]uint8 // the column at each place
	tied  uint16   // bit p: place p is in one run with place p-1

	label  [10]uint8 // by digit: its label, pending or unseen; 0 for empty
	home   [10]uint8 // by pending digit: the column of its first appearance
	offset [10]int8  // by pending digit: its label less the place of its home
	labels uint8     // how many digits have been seen

	used rowSet
}

// newArrangement returns the stacks in the given order, each as one run.
func newArrangement(stacks [3]uint8) arrangement {
	a := arrangement{tied: 0b110_110_110}
	for p := range a.order {
		a.order[p] = 3*stacks[p/3] + uint8(p%3)
		a.label[p+1] = unseen
	}
	return a
}

func (a *arrangement) isTied(p int) bool { return a.tied>>p&1 != 0 }

// runEnd returns the place after the run that p is in.
func (a *arrangement) runEnd(p int) int {
	for p++; a.isTied(p); p++ {
		continue
	}
	return p
}

// fix puts the column from place q at place p of the same run, for good.
func (a *arrangement) fix(p, q int) {
	a.order[p], a.order[q] = a.order[q], a.order[p]
	a.tied &^= 0b11 << p
}

// introduce makes the new digit d pending, with its home at place p. It returns
// the label that whichever digit ends up there will have.
func (a *arrangement) introduce(d uint8, p int) uint8 {
	a.labels++
	a.label[d], a.home[d], a.offset[d] = pending, a.order[p], int8(a.labels)-int8(p)
	return a.labels
}

// settle returns the label of d, after making it the least that it can be.
func (a *arrangement) settle(d uint8) uint8 {
	switch a.label[d] {
	case unseen:
		a.labels++
		a.label[d] = a.labels
	case pending:
		home := 0
		for a.order[home] != a.home[d] {
			home++
		}
		front := home
		for a.isTied(front) {
			front--
		}
		a.fix(front, home)
		a.label[d] = uint8(a.offset[d] + int8(front))
	}
	return a.label[d]
}

// read arranges the columns at place p so that the row reads lowest there. It
// stores the labels of the next n places, and returns n: 0 if it takes a search
// to tell which column should come first.
func (a *arrangement) read(digits *row, p int, labels *[3]uint8) (n int) {
	if a.tied>>p&0b11 == 0 {
		labels[0] = a.settle(digits[a.order[p]])
		return 1
	}
	run := a.order[p:a.runEnd(p)]
	least, anyPending, seen := 0, false, uint16(0)
	for i, column := range run {
		d := digits[column]
		if a.label[d] < a.label[digits[run[least]]] {
			least = i
		}
		anyPending = anyPending || a.label[d] == pending
		seen |= 1 << d
	}
	d := digits[run[least]]
	switch {
	case d == 0 || a.label[d] < pending && !anyPending:
		run[0], run[least] = run[least], run[0]
		if a.isTied(p) && digits[a.order[p-1]] != d {
			a.tied &^= 1 << p
		}
		labels[0] = a.label[d]
		return 1
	case a.label[d] == unseen && bits.OnesCount16(seen) == len(run):
		a.tied &^= 1 << p
		for i, column := range run {
			labels[i] = a.introduce(digits[column], p+i)
		}
		return len(run)
	}
	return 0
}
