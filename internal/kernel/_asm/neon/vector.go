package main

// A vector is a register of four 32-bit lanes, or 16 bytes. The functions here
// emit one instruction each and return a new register, so that the algorithms
// read as expressions. The methods change a register in place.
type vector = *register

// An operation is an instruction on whole vectors. Go's assembler lacks those
// that have an opcode here.
type operation struct {
	name, shape string
	opcode      uint32
}

// into emits the operation. Go writes the sources backwards, and the result last.
func (op operation) into(result, x, y vector) vector {
	v := "V%d." + op.shape
	push(instruction{format: op.name + " " + v + ", " + v + ", " + v, operands: []any{y, x, result}, opcode: op.opcode})
	return result
}

func (op operation) of(x, y vector) vector { return op.into(newVector(), x, y) }

var (
	andOp    = operation{"VAND", "B16", 0}
	andNotOp = operation{"VBIC", "B16", 0x4e601c00}

	and      = andOp.of
	andNot   = andNotOp.of // x &^ y
	or       = operation{"VORR", "B16", 0}.of
	xor      = operation{"VEOR", "B16", 0}.of
	add      = operation{"VADD", "S4", 0}.of
	subtract = operation{"VSUB", "S4", 0}.of
	multiply = operation{"VMUL", "S4", 0x4ea09c00}.of
	least    = operation{"VUMIN", "S4", 0}.of
	greatest = operation{"VUMAX", "S4", 0}.of
	equal    = operation{"VCMEQ", "S4", 0}.of
	overlap  = operation{"VCMTST", "S4", 0}.of // set in the lanes where x&y is not 0

	evenLanes = operation{"VUZP1", "S4", 0}.of // x0 x2 y0 y2
	oddLanes  = operation{"VUZP2", "S4", 0}.of // x1 x3 y1 y3
	addPairs  = operation{"VADDP", "S4", 0}.of // their sum

	greatestBytes = operation{"VUMAX", "B16", 0}.of
	equalBytes    = operation{"VCMEQ", "B16", 0}.of
	overlapBytes  = operation{"VCMTST", "B16", 0}.of
	addBytePairs  = operation{"VADDP", "B16", 0}.of
)

// derive emits an instruction whose last operand is a new vector.
func derive(format string, operands ...any) vector {
	result := newVector()
	emit(format, append(operands, result)...)
	return result
}

func left(x vector, bits int) vector  { return derive("VSHL $%d, V%d.S4, V%d.S4", bits, x) }
func right(x vector, bits int) vector { return derive("VUSHR $%d, V%d.S4, V%d.S4", bits, x) }

// lookUp returns the table's bytes at the indices, and 0 for an index above 15.
func lookUp(table, indices vector) vector {
	return derive("VTBL V%d.B16, [V%d.B16], V%d.B16", indices, table)
}

// repeatLane fills every lane with one of x, and repeat with a scalar.
func repeatLane(x vector, lane int) vector { return derive("VDUP V%d.S[%d], V%d.S4", x, lane) }
func repeat(x scalar) vector               { return derive("VDUP R%d, V%d.S4", x) }

func read(from scalar, offset int) vector { return derive("FMOVQ %d(R%d), F%d", offset, from) }

func (v vector) write(to scalar, offset int) { emit("FMOVQ F%d, %d(R%d)", v, offset, to) }

func (v vector) set(x vector)    { emit(moveFormat, x, v) }
func (v vector) keep(x vector)   { andOp.into(v, v, x) }
func (v vector) remove(x vector) { andNotOp.into(v, v, x) }

// replace takes the bits of x where the mask is set.
func (v vector) replace(mask, x vector) { operation{"VBIT", "B16", 0}.into(v, x, mask) }

// The next three instructions overwrite a source, so they work on a copy. That
// is free if the source is not used again.
func copyOf(x vector) vector { return derive(moveFormat, x) }

// choose takes the bits of yes where the mask is set, and of no elsewhere.
func choose(mask, yes, no vector) vector {
	result := copyOf(no)
	result.replace(mask, yes)
	return result
}

// joinAt returns the low bits of x, and y shifted left to lie above them.
func joinAt(bits int, x, y vector) vector {
	result := copyOf(x)
	emit("VSLI $%d, V%d.S4, V%d.S4", bits, y, result)
	return result
}

// addRight returns x + y>>bits.
func addRight(x, y vector, bits int) vector {
	result := copyOf(x)
	emit("VUSRA $%d, V%d.S4, V%d.S4", bits, y, result)
	return result
}

// reduce emits an instruction that leaves one number in lane 0.
func (op operation) reduce(x vector) vector {
	result := newVector()
	push(instruction{format: op.name + " V%d." + op.shape + ", V%d", operands: []any{x, result}, opcode: op.opcode})
	return result
}

var (
	leastLane    = operation{"VUMINV", "S4", 0x6eb1a800}.reduce
	greatestLane = operation{"VUMAXV", "S4", 0x6eb0a800}.reduce
	greatestByte = operation{"VUMAXV", "B16", 0x6e30a800}.reduce
	sumOfBytes   = operation{"VADDV", "B16", 0}.reduce
)

func firstLane(x vector) scalar { return compute("FMOVS F%d, R%d", x) }

func countBits(x vector) scalar { return firstLane(sumOfBytes(derive("VCNT V%d.B16, V%d.B16", x))) }

func jumpIfAny(x vector, target string)  { jump(target, "CBNZ R%d,", firstLane(greatestLane(x))) }
func jumpIfNone(x vector, target string) { jump(target, "CBZ R%d,", firstLane(greatestLane(x))) }

// fold combines vectors as a balanced tree, which keeps the chain of waits short.
func fold(combine func(x, y vector) vector, list ...vector) vector {
	if len(list) == 1 {
		return list[0]
	}
	half := len(list) / 2
	return combine(fold(combine, list[:half]...), fold(combine, list[half:]...))
}
