package main

import (
	"fmt"
	"log"
	"strings"
	"testing"
)

func TestASeedIsDrawnAndPrintedUnlessGiven(t *testing.T) {
	var said strings.Builder
	logger := log.New(&said, "", 0)
	if _, seed := readFlags([]string{"-seed", "0"}, logger); seed != 0 || said.Len() > 0 {
		t.Errorf("-seed 0 gave %d, and printed %q", seed, &said)
	}
	_, first := readFlags(nil, logger)
	_, second := readFlags(nil, logger)
	if first == second || !strings.Contains(said.String(), fmt.Sprintf("-seed %d;", first)) {
		t.Errorf("drew %d and %d, and printed %q", first, second, &said)
	}
}
