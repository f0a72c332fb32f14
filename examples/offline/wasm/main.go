//go:build js && wasm

// Wasm gives JavaScript package bridge, as the global function sudokuCall from a string to a string.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/sudoku/sudoku/game/bridge"
)

func main() {
	debug.SetGCPercent(800) // little outlives a call, and here the collector has no thread of its own
	js.Global().Set("sudokuCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request := ""
		if len(args) > 0 {
			request = args[0].String()
		}
		return bridge.Call(request)
	}))
	select {}
}
