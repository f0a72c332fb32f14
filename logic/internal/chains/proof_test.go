package chains

import "testing"

func TestLengthBonus(t *testing.T) {
	for tenths, limit := range []int{4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192} {
		if at, above := int(lengthBonus(limit+2)), int(lengthBonus(limit+3)); at != tenths || above != tenths+1 {
			t.Errorf("%d nodes give %d and one more %d; want %d and %d", limit+2, at, above, tenths, tenths+1)
		}
	}
}

func TestSingleBranchBonusIsThatOfEveryClaim(t *testing.T) {
	if got := lengthBonus(2*729 + 2); got != SingleBranchBonus {
		t.Errorf("the longest branch has the bonus %d", got)
	}
}
