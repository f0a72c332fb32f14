package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Of WebAssembly's binary format. Its unsigned numbers are Go's varints, and a signed one that is not negative reads the same.
const (
	headerLength = 8
	dataSection  = 11
	i32Const     = 0x41
	end          = 0x0b
)

var errFormat = errors.New("the WebAssembly is not as Go's linker writes it")

// mergeData joins a module's data segments into one. Go's linker leaves out every run of zeros, which makes
// 100,000 segments, and their addresses compress far worse than the zeros would.
func mergeData(module []byte) ([]byte, error) {
	for rest := (reader{unread: module[min(headerLength, len(module)):]}); len(rest.unread) > 0 && !rest.failed; {
		before := module[:len(module)-len(rest.unread)]
		id := rest.number()
		content := rest.bytes()
		if id != dataSection || rest.failed {
			continue
		}
		memory, err := loadData(reader{unread: content})
		segment := append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...) // one, at address 0
		return slices.Concat(before, binary.AppendUvarint([]byte{dataSection}, uint64(len(segment))), segment, rest.unread), err
	}
	return nil, errFormat
}

// loadData returns the memory as a data section leaves it.
func loadData(section reader) (memory []byte, err error) {
	for range section.number() {
		mode, opcode, address, last, data := section.number(), section.number(), section.number(), section.number(), section.bytes()
		if section.failed || mode != 0 || opcode != i32Const || last != end {
			return nil, errFormat
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, nil
}

type reader struct {
	unread []byte
	failed bool
}

func (r *reader) number() uint64 {
	n, length := binary.Uvarint(r.unread)
	r.unread, r.failed = r.unread[max(length, 0):], r.failed || length <= 0
	return n
}

// bytes reads a length, and so many bytes.
func (r *reader) bytes() (data []byte) {
	length := r.number()
	if length > uint64(len(r.unread)) {
		r.failed = true
		return nil
	}
	data, r.unread = r.unread[:length], r.unread[length:]
	return data
}
