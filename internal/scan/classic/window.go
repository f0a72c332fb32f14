package classic

// A window is one reading of a block's rows as a grid.
type window struct {
	skip   int  // doubtful rows above it
	banded bool // doubtful rows stand between its bands
}

func (w window) end() int {
	if w.banded {
		return w.skip + 11
	}
	return w.skip + 9
}

// A fitness says how well the rows after a window bear it out.
type fitness int

const (
	misfit     fitness = iota
	mayEnd             // a doubtful row follows, but no grid after that
	runsOn             // the next grid follows directly
	ends               // a gap, a separator or the end follows
	endsEvenly         // and its own gaps are regular
)

// bestWindow skips up to all doubtful rows. Of equals it takes the one that
// skips the usual number, and without that one it reports a tie.
func bestWindow(rows []row, doubtful, usual int, final bool) (best window, bestFit fitness, tied bool) {
	for skip := max(0, min(doubtful, len(rows)-1)-8); skip <= doubtful; skip++ {
		w, banded := window{skip, false}, window{skip, true}
		fit := w.fit(rows, final)
		if bandedFit := banded.fit(rows, final); bandedFit > fit {
			w, fit = banded, bandedFit
		}
		switch {
		case fit > bestFit, fit == bestFit && skip == usual:
			best, bestFit, tied = w, fit, false
		case fit == bestFit && best.skip != usual:
			tied = true
		}
	}
	return best, bestFit, tied
}

// cut returns the window's rows and those after it.
func (w window) cut(all []row) (rows, rest []row, ok bool) {
	if w.end() > len(all) {
		return nil, nil, false
	}
	rows, rest = all[w.skip:w.end()], all[w.end():]
	return rows, rest, !w.banded || rows[3].mayBeRule() && rows[7].mayBeRule() && widestGap(rows) == 0
}

func (w window) fit(all []row, final bool) fitness {
	rows, rest, ok := w.cut(all)
	if !ok {
		return misfit
	}
	regular, needed := w.banded || hasRegularGaps(rows), max(1, widestGap(rows))
	if rows[1].gap > 0 && rows[2].gap > 0 {
		needed++ // every row has a gap after it
	}
	switch hasGap := len(rest) == 0 || rest[0].gap >= needed; {
	case hasGap && !regular:
		return ends
	case !regular:
		return misfit
	case hasGap || beginsWithSeparator(rest):
		return endsEvenly
	case final && len(rest)%9 == 0, !final && w == window{}:
		return runsOn
	case rest[0].mayBeRule():
		return mayEnd
	}
	return misfit
}

// beginsWithSeparator reports whether rows are only separators, or some of them
// and then a grid that is set off likewise.
func beginsWithSeparator(rows []row) bool {
	for skip := 1; rows[skip-1].mayBeRule(); skip++ {
		if skip == len(rows) {
			return true
		}
		for _, w := range []window{{skip, false}, {skip, true}} {
			if _, rest, ok := w.cut(rows); ok && (len(rest) == 0 || rest[0].gap > 0 || rest[0].mayBeRule()) {
				return true
			}
		}
	}
	return false
}

func widestGap(rows []row) int {
	widest := 0
	for i := range rows[1:] {
		widest = max(widest, rows[i+1].gap)
	}
	return widest
}

// hasRegularGaps reports whether nine rows have one gap between the bands, and
// one that is no wider between the other rows. Both may be none.
func hasRegularGaps(rows []row) bool {
	for i := 2; i < 9; i++ {
		if i%3 != 0 && rows[i].gap != rows[1].gap {
			return false
		}
	}
	return rows[3].gap == rows[6].gap && rows[3].gap >= rows[1].gap
}
