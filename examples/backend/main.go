// Backend serves a daily Sudoku. It stores nothing: the site's seed, a date and a
// level always give the same puzzle, and the player's position comes with each request.
//
//	GET  /daily/{level}[?date=2026-12-25]   the puzzle: beginner, or easy to master
//	POST /check                             the mistakes in a logic.Position, and whether it is solved
//	POST /notes                             its automatic pencil marks
//	POST /tutor                             the steps that its next digit needs
//	POST /hint                              one step, in the order of a rating
//
// The variants have routes of their own, whose replies also hold pictures, as SVG:
//
//	GET  /daily/mini, /daily/killer, /daily/jigsaw         with ?date too
//	POST /variant/check, /variant/notes, /variant/tutor    for a variant.Position
//
// What is worded for the player follows the request's Accept-Language.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"net/http"
	"os"
	"time"
)

const maxBody = 8 << 10 // a position with every pencil mark takes 2 KB, and a killer's cages as much

func main() {
	addr, seed := readFlags(os.Args[1:], log.Default())
	g := game{seed: seed, now: time.Now, timeout: time.Second}
	server := http.Server{Addr: addr, Handler: g.routes(), ReadTimeout: 5 * time.Second, WriteTimeout: 10 * time.Second}
	log.Printf("try http://%s/daily/medium", addr)
	log.Fatal(server.ListenAndServe())
}

// readFlags draws a seed if none is given, since with a known one anybody could
// make tomorrow's puzzle.
func readFlags(args []string, logger *log.Logger) (addr string, seed uint64) {
	flags := flag.NewFlagSet("backend", flag.ExitOnError)
	flags.StringVar(&addr, "addr", "localhost:8080", "where to listen")
	flags.Uint64Var(&seed, "seed", 0, "the site's secret seed (default: one is drawn and printed)")
	_ = flags.Parse(args) // it exits on an error
	given := false
	flags.Visit(func(f *flag.Flag) { given = given || f.Name == "seed" })
	if !given {
		seed = rand.Uint64()
		logger.Printf("using -seed %d; keep it secret, and give it again to serve the same puzzles", seed)
	}
	return addr, seed
}

type game struct {
	seed    uint64
	now     func() time.Time
	timeout time.Duration // for each request
}

func (g game) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /daily/{level}", endpoint(g.timeout, g.daily))
	mux.Handle("POST /check", endpoint(g.timeout, check))
	mux.Handle("POST /notes", endpoint(g.timeout, notes))
	mux.Handle("POST /tutor", endpoint(g.timeout, tutor))
	mux.Handle("POST /hint", endpoint(g.timeout, hint))
	for name, v := range dailyVariants {
		mux.Handle("GET /daily/"+name, endpoint(g.timeout, g.dailyVariant(v)))
	}
	mux.Handle("POST /variant/check", endpoint(g.timeout, checkVariant))
	mux.Handle("POST /variant/notes", endpoint(g.timeout, variantNotes))
	mux.Handle("POST /variant/tutor", endpoint(g.timeout, tutorVariant))
	return http.MaxBytesHandler(mux, maxBody)
}
