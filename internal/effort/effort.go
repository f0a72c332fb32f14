// Package effort estimates how long a puzzle takes a person.
package effort

import "math"

// Work is a power law in two terms. These constants are a least-squares fit to the
// logarithms of people's solving times; logic's TestWorkAgainstHumanTimes prints it.
const (
	searchPower = 0.28
	scorePower  = 0.14
	typicalWork = 2.8 // the law's value at the median time, which Work calls 1
)

// Work takes the number of empty cells that one looks at in search of hidden singles,
// and the score of the hardest step.
func Work(search, score float64) float64 {
	law := math.Pow(search, searchPower) * math.Pow(score, scorePower)
	return math.Round(law/typicalWork*1000) / 1000
}
