package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
	"github.com/sudoku/sudoku/internal/kernel"
)

var versionVerb = &verb{
	name:     "version",
	aliases:  []string{"-version", "--version"},
	summary:  "print the version, and the solving kernel in use",
	examples: []string{"sudoku version"},
	newTask:  func() task { return plainTask(runVersion) },
}

func runVersion(_ context.Context, env *run.Env) error {
	if len(env.Flags.Args) > 0 {
		return flags.Usagef("version takes no arguments")
	}
	var release string
	if info, ok := debug.ReadBuildInfo(); ok {
		release = info.Main.Version
	}
	return env.Console.Print(fmt.Appendf(nil, "sudoku %s, %v kernel, %s %s/%s\n",
		cmp.Or(release, "(devel)"), kernel.Fastest(), runtime.Version(), runtime.GOOS, runtime.GOARCH))
}
