// Package random is the seeded source behind every stable result. Stored seeds
// depend on each bit of its output, so nothing here may ever change; math/rand
// makes no such promise for its bounded draws.
package random

import "math/bits"

// golden is 2⁶⁴ divided by the golden ratio, the increment of SplitMix64.
const golden = 0x9e3779b97f4a7c15

// A Source is a SplitMix64 generator (Steele, Lea and Flood, 2014). A copy
// repeats the draws of the original.
type Source struct{ state uint64 }

// New returns the source of a seed.
func New(seed uint64) Source { return Source{seed} }

// Stream returns the n-th source derived from s, and leaves s as it is. Its
// state is the n-th output of a source seeded with the next output of s, so
// neighbouring seeds and streams are unrelated.
func (s Source) Stream(n uint64) Source {
	skipped := Source{s.Uint64() + n*golden}
	return Source{skipped.Uint64()}
}

// Uint64 returns the next 64 bits.
func (s *Source) Uint64() uint64 {
	s.state += golden
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1, for a positive n: the high word of n
// times one draw. The bias is below n/2⁶⁴.
func (s *Source) Below(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Float returns a multiple of 2⁻⁵³ in [0, 1).
func (s *Source) Float() float64 { return float64(s.Uint64()>>11) / (1 << 53) }

// Shuffle permutes items from the front: place i takes one of the items from i
// on, by one draw. The last place needs none.
func Shuffle[T any](s *Source, items []T) {
	for i := range len(items) - 1 {
		j := i + s.Below(len(items)-i)
		items[i], items[j] = items[j], items[i]
	}
}
