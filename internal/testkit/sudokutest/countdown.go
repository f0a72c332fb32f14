package sudokutest

import "context"

// A Countdown is a context that ends once it has been asked so many times. A search
// asks as it works, so this stops it at a chosen point, or bounds its work with no clock.
type Countdown struct {
	context.Context
	Left int // below 0, it counts the looks that found it ended
}

// EndsAfter returns a Countdown that is alive for so many looks.
func EndsAfter(looks int) *Countdown { return &Countdown{context.Background(), looks} }

// Err uses up a look.
func (c *Countdown) Err() error {
	c.Left--
	if c.Left < 0 {
		return context.Canceled
	}
	return nil
}
