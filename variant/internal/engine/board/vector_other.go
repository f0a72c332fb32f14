//go:build !amd64 || purego

package board

func sweep(p, seen *position, g *geometry, tell *news) bool { return sweepPortable(p, seen, g, tell) }

func survey(p *position, open *slotSet, t *prices, houses int, out *outlook) {
	surveyPortable(p, open, t, houses, out)
}
