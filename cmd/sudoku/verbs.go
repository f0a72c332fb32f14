package main

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/cmd/sudoku/internal/flags"
	"github.com/sudoku/sudoku/cmd/sudoku/internal/run"
)

// verbs has them all, in the order of the help. Each is defined in the file of its name.
var verbs = []*verb{
	solveVerb, countVerb, completeVerb, surveyVerb, checkVerb, generateVerb, patternVerb, minimizeVerb, easeVerb,
	canonVerb, shuffleVerb, convertVerb, twosolVerb, gradeVerb, hintVerb, explainVerb, renderVerb, bookVerb,
	helpVerb, versionVerb,
}

// A verb is one job of the command, with its help.
type verb struct {
	name           string
	aliases        []string
	operands       string // for the line of usage, if they are no files
	summary, about string
	examples       []string

	spec    run.Spec    // which brings the flags that verbs share
	newTask func() task // whose fields hold the defaults of its own
}

// A task is one use of a verb: the values of its own flags, and the work that they steer.
type task interface {
	define(*flags.Set)
	run(context.Context, *run.Env) error
}

// A plainTask is the work of a verb that has no flags of its own.
type plainTask func(context.Context, *run.Env) error

func (plainTask) define(*flags.Set) {}

func (t plainTask) run(ctx context.Context, env *run.Env) error { return t(ctx, env) }

// prepare defines all the verb's flags, for a command line to set or for the help to list.
func (v *verb) prepare(console *run.Console) (task, *run.Env) {
	t, f := v.newTask(), flags.NewSet(v.name)
	t.define(f)
	return t, run.NewEnv(console, f, v.spec)
}

func findVerb(name string) (*verb, error) {
	for _, v := range verbs {
		if v.name == name || slices.Contains(v.aliases, name) {
			return v, nil
		}
	}
	if len(name) > 1 && name[0] == '-' {
		return nil, flags.Usagef("the verb comes before %s", name)
	}
	return nil, flags.Usagef("unknown verb %q", name)
}
