// Package render draws a grid: its clues, a player's entries and pencil marks, and
// highlights that point out added clues, the pattern of a hint, or where two
// solutions differ.
//
// [Draw] makes a [Picture], which is plain data. [Picture.SVG] writes it as SVG,
// package raster paints it as an image, package book prints it, and a client can
// draw it from its JSON. [SVG] does the commonest job in one call.
//
// The same arguments give the same picture within one release; later releases may
// refine the look.
package render
