package main

import (
	"errors"
	"testing"
)

func TestDataSegmentsAreMerged(t *testing.T) {
	const (
		before = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01" // and a memory
		after  = "\x00\x02\x01x"                                    // a custom section
		module = before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + after
		want   = before + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + after
	)
	if got, err := mergeData([]byte(module)); string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	for length := range len(module) - len(after) {
		if _, err := mergeData([]byte(module[:length])); !errors.Is(err, errFormat) {
			t.Errorf("its first %d bytes give %v", length, err)
		}
	}
}
