package board

import (
	"math"
	"math/bits"
)

// impacts are what the search has learnt about where to decide: impact-based search (Refalo,
// 2004), weighted by the cells' part in conflicts as in dom/wdeg. No result depends on them.
//
// A candidate's cost foretells the work below it. The search takes the cell, or the places of
// one digit in one house, whose candidates cost least together.
type impacts struct {
	prices // derived from the rest

	left      [256][MaxSize]float32 // by slot and digit-1: the running mean of the share of the search that placing it left
	samples   [256][MaxSize]uint8   // how many that mean has had, up to memory
	blame     [256]float32          // by slot: its part in recent conflicts
	scale     [256]float32          // by slot: what its means are multiplied by, which falls with its blame
	conflicts int
}

// prices are what a survey reads.
type prices struct {
	costs  [256][MaxSize]uint16 // by slot and digit-1
	houses [256][4]uint8        // by slot: its row, column and region

	// By a cell's number of candidates. Placing one of many says less about the others' fate.
	sizes  [MaxSize + 1]uint16 // its part in the size of a position
	widths [MaxSize + 1]uint16 // a factor for its costs, in 65536ths
}

// These were tuned on published puzzles, and on turned and mirrored copies.
const (
	memory      = 11    // the samples that a mean mostly rests on
	untried     = 0.05  // the mean before any sample: it is low, so that each candidate soon has a trial
	leastLeft   = 0.008 // is added to each mean, since even a conflict takes work
	leastBlame  = 0.14  // of the average, is added to each cell's
	fading      = 0.987 // of all blame, with each repricing
	placesShare = 0.87  // of their cost, is what a digit's places count against a cell
	halving     = 0.14  // the halvings of the search, for each unit of size that is lost
	sizePower   = 0.6
	widthPower  = 0.2
)

const (
	sizeUnit     = 32   // the size of a cell with two candidates is about this
	costUnit     = 8192 // the cost of a candidate that leaves everything, in a cell of average blame
	repriceEvery = 128  // conflicts
)

// shares has, by the fall in size over 8, the share of the search that is left.
var shares = func() (table [1024]float32) {
	for fall := range table {
		table[fall] = float32(math.Exp2(-halving * float64(fall) * 8 / sizeUnit))
	}
	return table
}()

var sizes, widths = func() (sizes, widths [MaxSize + 1]uint16) {
	for n := 1; n <= MaxSize; n++ {
		sizes[n] = uint16(2 * sizeUnit * (math.Pow(float64(n), sizePower) - 1) / (math.Pow(4, sizePower) - 1))
		widths[n] = uint16(math.MaxUint16 * math.Pow(float64(n)/MaxSize, widthPower))
	}
	return sizes, widths
}()

func (m *impacts) reset(slots []uint8, size int) {
	*m = impacts{prices: prices{sizes: sizes, widths: widths}}
	for _, slot := range slots {
		m.scale[slot] = costUnit
		for digit := range size {
			m.left[slot][digit] = untried
			m.price(slot, digit)
		}
	}
}

// sample notes the share of the search that a candidate left, in a cell that had so many.
func (m *impacts) sample(c candidate, left float32, count int) {
	mean, samples := &m.left[c.slot][c.digit&15], &m.samples[c.slot][c.digit&15]
	*samples = min(*samples+1, memory)
	*mean += (left*float32(widths[1])/float32(widths[count]) - *mean) / float32(*samples)
	m.price(c.slot, int(c.digit))
}

func (m *impacts) price(slot uint8, digit int) {
	cost := int32((m.left[slot][digit&15] + leastLeft) * m.scale[slot])
	m.costs[slot][digit&15] = uint16(min(cost+4, math.MaxUint16)) // which no width rounds to 0
}

// conflict shares one unit of blame among the open cells that a decision placed on its way to a conflict.
func (m *impacts) conflict(before, after *slotSet, slots []uint8, size int) {
	count := 1
	for i := range before {
		count += bits.OnesCount64(before[i] &^ after[i])
	}
	share := 1 / float32(count)
	for i := range before {
		for placed := before[i] &^ after[i]; placed != 0; placed &= placed - 1 {
			m.blame[uint8(64*i)+lowest(placed)] += share
		}
	}
	m.conflicts++
	if m.conflicts%repriceEvery == 0 || m.conflicts&(m.conflicts-1) == 0 && m.conflicts >= 16 {
		m.reprice(slots, size)
	}
}

func (m *impacts) reprice(slots []uint8, size int) {
	total := float32(1e-6)
	for _, slot := range slots {
		total += m.blame[slot]
	}
	for _, slot := range slots {
		m.scale[slot] = costUnit / (m.blame[slot]*float32(len(slots))/total + leastBlame)
		m.blame[slot] *= fading
		for digit := range size {
			m.price(slot, digit)
		}
	}
}
