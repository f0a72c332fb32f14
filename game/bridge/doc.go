// Package bridge is package game as one function from JSON to JSON, for phones, browsers and any other
// place that can pass only strings. gomobile binds it as it is, and examples/offline builds it for WebAssembly.
//
// It has no state. A reply has the saved game, which the caller keeps and sends with the next request:
//
//	{"request":"new","kind":"killer","tier":"easy","seed":7,"n":20261225}
//	{"request":"enter","game":{…},"cell":"r1c2","digit":5,"check":true,"picture":"dark"}
//
// Neither a save nor any other part of a reply has the solution.
//
// # Requests
//
//	request    needs                 does
//	kinds                            lists "kinds" and "tiers"
//	new        kind, tier, seed, n   starts a game on that game.Puzzle
//	start      puzzle                starts a game on a variant.Puzzle of your own
//	show       game                  changes nothing; with "steps" and "detail", its picture shows a hint
//	enter      game, cell, digit     enters a digit; 0 erases
//	note       game, cell, digit     writes a note, or rubs it out
//	autonotes  game                  writes all candidates as notes
//	undo       game                  takes back a move, if there is one
//	redo       game                  makes it again, if there is one
//	check      game                  adds "mistakes"
//	hint       game                  adds "hint"; or "mistakes" if there are any; or, once solved, nothing
//	apply      game, steps           carries out a hint's steps, as one move
//	inspect    game, cell            adds the cell's "peers", and its "cages"
//
// A cell is like "r1c2". Write a seed or an n above 2^53 as a string, since JavaScript would round it. Steps are
// a list of up to 100 of a hint's "step" values, and the picture shows the last. A detail is "nudge", "where" or, by
// default, "full". A key whose value is null counts as absent, and one that the request does not take is an error.
//
// Every request also takes:
//
//   - "language": a tag such as "pt-BR", or a list as in Accept-Language, of which the best that
//     [logic.LanguageFor] knows is used. The default is English.
//   - "timeout": the milliseconds that it may take, from 1 to 600,000. The default is 10,000. A search ends
//     within about a millisecond of it. Reading and drawing do not stop, and at the limit of size take some tenths of a second.
//
// All but kinds take "check": true, which adds "mistakes", and "picture": "light" or "dark", which adds that.
//
// # Replies
//
// Every reply but an error has the "language" that was used, such as "pt". All but that to kinds have:
//
//   - "game": the save, as [game.Game] writes it.
//   - "board": its "size" and "regions", and for each cell, row by row, its "givens", "entries" and "notes".
//     A cell with no given or no entry has 0 there.
//   - "rules": the puzzle's rules for the player, a sentence each.
//   - "solved", "canundo" and "canredo".
//
// These are there if asked for:
//
//   - "mistakes": the "cells", as [variant.Mistakes] writes them, and a "text" for the player, empty if all is well.
//   - "hint": for each step of [game.Game.Hint], its texts "nudge", "where" and "full", and the [variant.Step] as "step".
//   - "cages": for each, its "sum", its "cells", and the first 1,000 of [variant.Position.Combinations] as "combinations".
//   - "picture": a [render.Picture], which is a list of paths, circles and texts.
//
// Later releases may add requests, keys and codes of error.
//
// # Errors
//
// A request that fails has a reply with nothing but an error. Its message is English, and not stable.
//
//	{"error":{"code":"argument","message":"bad argument: cell is r1c1, which holds a given"}}
//
// The code is one of:
//
//   - "size": the request is longer than [MaxRequest], or nests more than 32 deep.
//   - "json": it is no JSON object.
//   - "request": its name is unknown, or it lacks a key or has one too many.
//   - "argument": a value is wrong, as in an illegal move or a damaged save.
//   - "puzzle": the puzzle has no solution, or several.
//   - "deadline": the timeout has passed.
//   - "internal": a fault in this library.
package bridge
