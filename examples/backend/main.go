// Backend serves a daily Sudoku of every kind and tier, and a page to play it on. It stores nothing: the
// site's seed and a date always give the same puzzle, and the player's game comes with each request.
//
//	GET  /                                        the page
//	GET  /daily/{kind}/{tier}[?date=2026-12-25]   the "puzzle" of a "date", by default today's in UTC
//	POST /call                                    any request of package bridge, such as a move or a hint
//
// Errors have the form that package bridge gives them, and a status to match. What is worded for
// the player follows Accept-Language, unless the request names a language.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"time"
)

func main() {
	addr, seed := readFlags(os.Args[1:], log.Default())
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		log.Fatal(err)
	}
	s := site{seed: seed, now: time.Now, dailyTimeout: 15 * time.Second, callTimeout: 2 * time.Second}
	server := http.Server{Handler: s.routes(), ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second}
	log.Printf("play at http://%s/", listener.Addr())
	log.Fatal(server.Serve(listener))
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
