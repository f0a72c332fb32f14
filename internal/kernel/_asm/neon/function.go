package main

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// An instruction is a line of Go assembly whose registers have no numbers yet.
type instruction struct {
	format   string
	operands []any  // for the format: a *register prints as its number
	opcode   uint32 // of an instruction that Go's assembler lacks
	label    string // the label that this line is
	target   string // the label that it may jump to
}

// A function is one that kernel_arm64.go declares; go vet checks the two against
// each other. Every parameter takes eight bytes.
type function struct {
	params      []string
	resultBytes int
	frameBytes  int

	prologue, body []instruction

	data      []byte // the constants
	dataStart scalar
	resident  map[[16]byte]vector // those that the prologue loads
}

// current is the function that is being written.
var current *function

// write prints the function that emitBody emits.
func write(name, params string, emitBody func()) {
	f := &function{params: strings.Fields(params), dataStart: newScalar(), resident: map[[16]byte]vector{}}
	current = f
	emitBody()
	emit("RET")

	code := slices.Concat(f.prologue, f.body)
	if len(f.data) > 0 {
		fmt.Println()
		for at := 0; at < len(f.data); at += 8 {
			fmt.Printf("DATA %sData<>+%d(SB)/8, $0x%016x\n", name, at, binary.LittleEndian.Uint64(f.data[at:]))
		}
		fmt.Printf("GLOBL %sData<>(SB), RODATA|NOPTR, $%d\n", name, len(f.data))
		code = slices.Insert(code, 0, instruction{format: "MOVD $%sData<>(SB), R%d", operands: []any{name, f.dataStart}})
	}
	allocate(code)
	fmt.Printf("\nTEXT ·%s(SB), $%d-%d\n", name, f.frameBytes, 8*len(f.params)+f.resultBytes)
	for _, in := range code {
		if !in.isIdleMove() {
			fmt.Println(in)
		}
	}
}

func (in instruction) String() string {
	if in.label != "" {
		return "\n" + in.label + ":"
	}
	values := slices.Clone(in.operands)
	for i, operand := range values {
		if r, ok := operand.(*register); ok {
			values[i] = r.number
		}
	}
	text := fmt.Sprintf(in.format, values...)
	if in.opcode == 0 {
		return "\t" + text
	}
	// The result's number goes in bit 0, and the sources' in bits 5 and 16.
	word, shifts := in.opcode, []int{0, 5, 16}
	for i, r := range slices.Backward(in.registers()) {
		word |= uint32(r.number) << shifts[len(in.operands)-1-i]
	}
	return fmt.Sprintf("\tWORD $0x%08x // %s", word, text)
}

func push(in instruction) { current.body = append(current.body, in) }

func emit(format string, operands ...any) { push(instruction{format: format, operands: operands}) }

func comment(text string) { emit("// %s", text) }

func label(name string) { push(instruction{label: name}) }

// jump emits a branch, which the target completes: jump("dead", "CBZ R%d,", r).
func jump(target, format string, operands ...any) {
	push(instruction{format: format + " " + target, operands: operands, target: target})
}

// A scalar is a general register.
type scalar = *register

// compute emits an instruction whose last operand is a new scalar.
func compute(format string, operands ...any) scalar {
	result := newScalar()
	emit(format, append(operands, result)...)
	return result
}

func param(name string) scalar {
	return compute("MOVD %s+%d(FP), R%d", name, 8*slices.Index(current.params, name))
}

// returnInt and returnBool set the next result.
func returnInt(name string, value scalar)  { setResult("MOVD", 8, name, value) }
func returnBool(name string, value scalar) { setResult("MOVB", 1, name, value) }

func setResult(move string, size int, name string, value scalar) {
	emit(move+" R%d, %s+%d(FP)", value, name, 8*len(current.params)+current.resultBytes)
	current.resultBytes += size
}

// local returns the address of the function's frame, aligned to a cache line.
func local(size int) scalar {
	const line = 64
	current.frameBytes = size + line
	return compute("AND $%d, R%d, R%d", -line, compute("ADD $%d, RSP, R%d", line))
}

// declare adds a constant to the data, and returns the instruction that loads it.
func declare(value [16]byte, to vector) instruction {
	current.data = append(current.data, value[:]...)
	return instruction{format: "FMOVQ %d(R%d), F%d", operands: []any{len(current.data) - 16, current.dataStart, to}}
}

// fetch loads a constant here.
func fetch(value [16]byte) vector {
	result := newVector()
	push(declare(value, result))
	return result
}

// resident returns a constant that is loaded once, when the function starts.
func resident(value [16]byte) vector {
	if current.resident[value] == nil {
		current.resident[value] = newVector()
		current.prologue = append(current.prologue, declare(value, current.resident[value]))
	}
	return current.resident[value]
}

func ofBytes(entry func(i int) uint8) (value [16]byte) {
	for i := range value {
		value[i] = entry(i)
	}
	return value
}

func ofLanes(entry func(lane int) uint32) [16]byte {
	return ofBytes(func(i int) uint8 { return uint8(entry(i/4) >> (i % 4 * 8)) })
}

// all returns a constant with one value in every lane.
func all(value uint32) vector { return resident(ofLanes(func(int) uint32 { return value })) }
