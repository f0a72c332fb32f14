package engine

// A tuning says when a search changes its ways. No result depends on it, so tests take it
// to extremes: small models seldom learn or restart by themselves.
type tuning struct {
	mostVagueness   float32 // for learning
	firstVagueness  float32 // so that a search of some dozen conflicts never pays for it
	vaguenessMemory float32 // in conflicts

	// Restarts come after a number of conflicts, in which one that teaches a clause counts
	// for several. The first is early, since a matching finishes many puzzles.
	learningCost, firstRestart, restartUnit int

	// The room for clauses grows with each reduction.
	leastRoom, roomGrowth, mostRoom int
}

// usualTuning was measured on published puzzles.
var usualTuning = tuning{
	mostVagueness: 0.03, firstVagueness: 0.1, vaguenessMemory: 50,
	learningCost: 25, firstRestart: 24, restartUnit: 5000,
	leastRoom: 500, roomGrowth: 20, mostRoom: 30_000,
}
