// Package lzstring packs and unpacks text in lz-string's base64 form, which is
// the payload of f-puzzles and SudokuPad links.
//
// It is LZW over UTF-16 code units. Each character carries six bits, high bit
// first, and numbers are taken from that stream low bit first. A code is as wide
// as the number of the next free dictionary entry. Three codes are commands, and
// the entries follow them.
package lzstring

const (
	literal8   = iota // a unit of 8 bits follows, and becomes an entry
	literal16         // the same with 16 bits
	endOfText         // only padding follows
	firstEntry        // the lowest code that names an entry
)

const (
	alphabet    = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	bitsPerChar = 6
)

// literalWidth is the number of bits that follow literal8 or literal16.
func literalWidth(code int) int { return 8 << code }
