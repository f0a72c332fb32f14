package main

import (
	"log"
	"slices"
)

// A register is a variable of the generated code.
type register struct {
	bank        *bank
	number      int
	first, last int // the lines between which it holds its number
}

// A bank is the machine's registers of one kind.
type bank struct {
	name string
	size int
}

var (
	vectors = &bank{"vector", 32}
	scalars = &bank{"general", 16} // some of the rest belong to Go and the system
)

func newVector() vector { return &register{bank: vectors} }
func newScalar() scalar { return &register{bank: scalars} }

const moveFormat = "VMOV V%d.B16, V%d.B16"

// isIdleMove reports whether the instruction copies a register to itself.
func (in instruction) isIdleMove() bool {
	return in.format == moveFormat && in.registers()[0].number == in.registers()[1].number
}

func (in instruction) registers() (list []*register) {
	for _, operand := range in.operands {
		if r, ok := operand.(*register); ok {
			list = append(list, r)
		}
	}
	return list
}

// lifetimes returns the registers in order of first use. Each lives until its
// last use, or to the end of any loop that it enters alive.
func lifetimes(code []instruction) (list []*register) {
	labels := map[string]int{}
	for line, in := range code {
		for _, r := range in.registers() {
			if !slices.Contains(list, r) {
				r.first, list = line, append(list, r)
			}
			r.last = line
		}
		if in.label != "" {
			labels[in.label] = line
		}
		if start, isLoop := labels[in.target]; isLoop {
			for _, r := range list {
				if r.first < start && start < r.last {
					r.last = line
				}
			}
		}
	}
	return list
}

// allocate numbers the registers by linear scan. It never spills. A copy takes
// over the number of an original that is not used again, which saves the move.
func allocate(code []instruction) {
	busyUntil := map[*bank][]int{vectors: make([]int, vectors.size), scalars: make([]int, scalars.size)}
	for _, r := range lifetimes(code) {
		busy, born := busyUntil[r.bank], code[r.first]
		r.number = slices.IndexFunc(busy, func(line int) bool { return line <= r.first })
		if original := born.registers()[0]; born.format == moveFormat && original.last == r.first {
			r.number = original.number
		}
		if r.number < 0 {
			log.Fatalf("no %s register is free for %q", r.bank.name, born.format)
		}
		busy[r.number] = r.last
	}
}
