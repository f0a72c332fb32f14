package bridge_test

import (
	"testing"

	"github.com/sudoku/sudoku/game/bridge"
)

// BenchmarkHint asks for each hint of an expert killer in turn.
func BenchmarkHint(b *testing.B) {
	var requests []string
	for r := call(b, `{"request":"new","kind":"killer","tier":"expert","seed":1,"n":0}`); !r.Solved; {
		requests = append(requests, `{"request":"hint","game":`+string(r.Game)+`}`)
		hint := send(b, requests[len(requests)-1])
		r = call(b, `{"request":"apply","game":%s,"steps":%s}`, hint.Game, encode(b, hint.steps()))
	}
	for i := 0; b.Loop(); i++ {
		bridge.Call(requests[i%len(requests)])
	}
}
