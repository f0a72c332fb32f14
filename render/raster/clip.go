package raster

import (
	"image"
	"slices"
)

// clip cuts a polygon to the image, one side after another (Sutherland and Hodgman).
// The rasterizer walks every edge in full, and overflows on those that are far away.
func clip(polygon []point, bounds image.Rectangle) []point {
	width, height := float64(bounds.Dx()), float64(bounds.Dy())
	for _, depth := range []func(point) float64{
		func(p point) float64 { return p.X },
		func(p point) float64 { return p.Y },
		func(p point) float64 { return width - p.X },
		func(p point) float64 { return height - p.Y },
	} {
		if !slices.ContainsFunc(polygon, func(p point) bool { return depth(p) < 0 }) {
			continue
		}
		var kept []point
		from := polygon[len(polygon)-1]
		for _, to := range polygon {
			if (depth(from) < 0) != (depth(to) < 0) {
				kept = append(kept, from.Plus(to.Minus(from).Times(depth(from)/(depth(from)-depth(to)))))
			}
			if depth(to) >= 0 {
				kept = append(kept, to)
			}
			from = to
		}
		polygon = kept
	}
	for i, p := range polygon { // rounding may leave a very long edge's cut outside
		polygon[i] = point{X: min(max(p.X, 0), width), Y: min(max(p.Y, 0), height)}
	}
	return polygon
}
