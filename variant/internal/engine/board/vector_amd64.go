//go:build !purego

package board

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT

func sweep(p, seen *position, g *geometry, tell *news) bool {
	if hasAVX2 {
		return sweepAVX2(p, seen, g, tell)
	}
	return sweepPortable(p, seen, g, tell)
}

func survey(p *position, open *slotSet, t *prices, houses int, out *outlook) {
	if hasAVX2 {
		surveyAVX2(p, open, t, houses, out)
	} else {
		surveyPortable(p, open, t, houses, out)
	}
}

//go:noescape
func sweepAVX2(p, seen *position, grid *geometry, tell *news) bool

//go:noescape
func surveyAVX2(p *position, open *slotSet, t *prices, houses int, out *outlook)
