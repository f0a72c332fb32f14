// Package search has no code of its own. The packages below it hold what generate
// and twosol share, and its tests hold all searches to the same promises.
package search
