package book

import (
	"cmp"
	"context"
	"fmt"
	"math"
)

// A Report tells what a book will be like in print.
type Report struct {
	_ struct{}

	// Pages counts all of them, as the width of a cover's spine needs.
	Pages int `json:"pages"`

	// Warnings say in English why a printer might refuse the book. Their wording is not stable.
	Warnings []string `json:"warnings,omitempty"`
}

// Preflight lays the book out without printing it. It warns of text below 7 points, or 16 in
// LargePrint, which is left where the settings put too many grids on a page, or where one
// alone is too large for the paper. It also warns of a margin at the spine that is too narrow
// for so many pages. [Write] prints such a book all the same.
//
// The error is that of [Book.Validate], or the context's.
func (b Book) Preflight(ctx context.Context) (Report, error) {
	l, err := b.layOut(ctx)
	if err != nil {
		return Report{}, err
	}
	report, f := Report{Pages: len(l.pages)}, l.format
	var small []int
	smallest := f.leastSize
	for i, page := range l.pages {
		if size := page.smallestText(); size < f.leastSize-point/200 { // a PDF has hundredths
			small, smallest = append(small, i+1), min(smallest, size)
		}
	}
	if len(small) > 0 {
		report.Warnings = append(report.Warnings, fmt.Sprintf(
			"text is below %.0f points on %d of %d pages, first on page %d, and down to %.1f; use larger paper, or fewer grids on a page",
			f.leastSize/point, len(small), len(l.pages), small[0], math.Floor(float64(smallest/point)*10)/10))
	}
	if inner, least := f.margins.Sides+f.gutter, spineMargin(len(l.pages)); inner < least-point/200 {
		report.Warnings = append(report.Warnings, fmt.Sprintf(
			"the margin at the spine is %.3g inches, and %d pages need %.3g; widen the gutter", inner/Inch, len(l.pages), least/Inch))
	}
	return report, nil
}

func (p *page) smallestText() Length {
	smallest := Length(math.Inf(1))
	for _, text := range p.texts {
		smallest = min(smallest, text.style.size)
	}
	for _, picture := range p.pictures {
		smallest = min(smallest, picture.box.width*Length(smallestFont(picture.Picture)*cmp.Or(picture.Scale, 1)/picture.Width))
	}
	return smallest
}
