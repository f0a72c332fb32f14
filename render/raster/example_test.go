package raster_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/render"
	"github.com/sudoku/sudoku/render/raster"
)

// Make a PNG of a grid.
func ExampleImage() {
	picture, err := render.Draw(sudoku.Grid{0: 5, 1: 3}, render.Style{Title: "Monday"})
	if err != nil {
		log.Fatal(err)
	}
	img, err := raster.Image(picture, 300)
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		log.Fatal(err)
	}
	fmt.Println(img.Bounds().Size())
	// Output: (300,324)
}
