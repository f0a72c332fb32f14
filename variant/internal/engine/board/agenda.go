package board

// The dear constraints wait until the cheap ones have nothing more to remove.
const (
	cheap = iota
	dear
	tiers
)

// An agenda has the constraints that are awake, by tier.
type agenda [tiers]uint64

// A tier is constraints that share the 64 bits of a word of an agenda, so each bit stands for a list.
//
// About half of a killer's innies and outies hardly ever remove a candidate, and which half shows
// only in the search. So a redundant constraint pays for each call out of what it earns by removals
// and conflicts. Once in debt, it rests until the next grant.
type tier struct {
	queues  [64][]rule
	count   int
	credit  [64]int32 // in calls
	needed  uint64    // the lists that have a constraint of the model, and so never rest
	resting uint64
}

const (
	removalPay  = 16
	conflictPay = 128
	mostCredit  = 512
	grantEvery  = 2048 // probes
)

func (t *tier) reset() {
	for i, queue := range t.queues[:min(t.count, len(t.queues))] {
		clear(queue)
		t.queues[i], t.credit[i] = queue[:0], 0
	}
	t.count, t.needed = 0, 0
}

// add returns the bit of a new rule.
func (t *tier) add(c rule, redundant bool) uint64 {
	bit := t.count % 64
	t.queues[bit], t.count = append(t.queues[bit], c), t.count+1
	if !redundant {
		t.needed |= 1 << bit
	}
	return 1 << bit
}

// charge books one call.
func (t *tier) charge(bit uint8, removed bool) {
	pay := int32(-1)
	if removed {
		pay = removalPay
	}
	t.credit[bit&63] += pay
	t.resting |= uint64(uint32(t.credit[bit&63])>>31) << (bit & 63) &^ t.needed
}

// grant forgives all debts, and adds to each credit.
func (r *rules) grant(calls int32) {
	for i := range r.tiers {
		t := &r.tiers[i]
		for bit, credit := range t.credit[:min(t.count, len(t.credit))] {
			t.credit[bit] = min(max(credit, 0)+calls, mostCredit)
		}
		t.resting = 0
	}
	r.sinceGrant = 0
}
