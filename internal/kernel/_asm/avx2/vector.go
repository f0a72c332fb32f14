package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// A vector is eight 32-bit lanes, in a register or in memory. The functions
// here emit one instruction each and return a new register, so that the
// algorithms read as expressions. Only the last argument may be in memory.
type vector = operand.Op

func binary(instruction func(...operand.Op), x, y vector) vector {
	result := build.YMM()
	instruction(y, x, result)
	return result
}

// plain adapts an instruction that avo declares with exactly three operands.
func plain(instruction func(a, b, c operand.Op)) func(...operand.Op) {
	return func(ops ...operand.Op) { instruction(ops[0], ops[1], ops[2]) }
}

func and(x, y vector) vector      { return binary(plain(build.VPAND), x, y) }
func or(x, y vector) vector       { return binary(plain(build.VPOR), x, y) }
func xor(x, y vector) vector      { return binary(plain(build.VPXOR), x, y) }
func notAnd(x, y vector) vector   { return binary(plain(build.VPANDN), x, y) } // ^x & y
func add(x, y vector) vector      { return binary(build.VPADDD, x, y) }
func subtract(x, y vector) vector { return binary(build.VPSUBD, x, y) }
func multiply(x, y vector) vector { return binary(build.VPMULLD, x, y) }
func least(x, y vector) vector    { return binary(build.VPMINUD, x, y) }
func equal(x, y vector) vector    { return binary(build.VPCMPEQD, x, y) }

func left(x vector, bits int) vector  { return binary(build.VPSLLD, x, operand.U8(bits)) }
func right(x vector, bits int) vector { return binary(build.VPSRLD, x, operand.U8(bits)) }

// These take two lanes of x and two of y, in each half.
func zipLow(x, y vector) vector    { return binary(build.VPUNPCKLDQ, x, y) }  // x0 y0 x1 y1
func zipHigh(x, y vector) vector   { return binary(build.VPUNPCKHDQ, x, y) }  // x2 y2 x3 y3
func lowPairs(x, y vector) vector  { return binary(build.VPUNPCKLQDQ, x, y) } // x0 x1 y0 y1
func highPairs(x, y vector) vector { return binary(build.VPUNPCKHQDQ, x, y) } // x2 x3 y2 y3

// pick reorders the four lanes of each half.
func pick(x vector, a, b, c, d int) vector {
	return binary(build.VPSHUFD, x, operand.U8(a|b<<2|c<<4|d<<6))
}

func swapHalves(x vector) vector {
	result := build.YMM()
	build.VPERM2I128(operand.U8(1), x, x, result)
	return result
}

// choose takes yes in the lanes where the mask is set, and no elsewhere.
func choose(mask, yes, no vector) vector {
	result := build.YMM()
	build.VBLENDVPS(mask, yes, no, result)
	return result
}

func fetch(instruction func(...operand.Op), from operand.Op) vector {
	result := build.YMM()
	instruction(from, result)
	return result
}

func read(from operand.Op) vector {
	return fetch(func(ops ...operand.Op) { build.VMOVDQU(ops[0], ops[1]) }, from)
}

// readHalf fills both halves with 16 bytes.
func readHalf(from operand.Mem) vector {
	return fetch(func(ops ...operand.Op) { build.VBROADCASTI128(ops[0], ops[1]) }, from)
}

// readLane fills every lane with 4 bytes.
func readLane(from operand.Mem) vector { return fetch(build.VPBROADCASTD, from) }

var tables = map[string]operand.Mem{}

// table returns read-only data, which it declares on first use.
func table[T uint8 | uint32](name string, length int, entry func(i int) T) operand.Mem {
	if _, ok := tables[name]; !ok {
		tables[name] = build.GLOBL(name, attr.RODATA|attr.NOPTR)
		width := 1
		if uint64(^T(0)) > 0xff {
			width = 4
		}
		for offset := 0; offset < length*width; offset += 8 {
			var word uint64
			for i := range 8 / width {
				word |= uint64(entry(offset/width+i)) << (8 * width * i)
			}
			build.DATA(offset, operand.U64(word))
		}
	}
	return tables[name]
}

// all returns a constant with one value in every lane.
func all(value uint32) vector {
	return table(fmt.Sprintf("all%08x", value), 8, func(int) uint32 { return value })
}

// when returns a lane's mask for a condition.
func when(condition bool) uint32 {
	if condition {
		return 1<<32 - 1
	}
	return 0
}
