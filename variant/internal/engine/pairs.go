package engine

import (
	"slices"

	"github.com/sudoku/sudoku/variant/internal/engine/constraint"
	"github.com/sudoku/sudoku/variant/internal/model"
)

// pairs keeps a model's pairs arc consistent by table look-ups, which have no branch to mispredict.
type pairs struct {
	arcs     []arc     // cell by cell, in the order of the index's
	firstArc []int     // by cell, and one more
	unary    []Literal // what the pairs rule out before anything is known

	tables  []*supportTable // those in use, and then spare ones
	tableOf map[*support]*supportTable
}

type arc struct {
	to    int
	table *supportTable
}

// A support has, by a digit, those that the other cell of a pair may hold.
type support = [model.MaxSize + 1]digits

// A supportTable has the same for each chunk of a cell's candidates.
type supportTable [model.MaxSize / chunkBits][1 << chunkBits]digits

const chunkBits = 5

func (p *pairs) buildPairs(net *constraint.Network) {
	p.arcs, p.firstArc, p.unary = p.arcs[:0], append(p.firstArc[:0], 0), p.unary[:0]
	clear(p.tableOf)
	chunks := (net.Model.Size + chunkBits - 1) / chunkBits
	var recent [4]*support // a look in the map would take longer than all the rest
	var tables [len(recent)]*supportTable
	next := 0
	for _, arcs := range net.Arcs {
		for _, a := range arcs {
			i := slices.Index(recent[:], a.Support)
			if i < 0 {
				i, next = next, (next+1)%len(recent)
				recent[i], tables[i] = a.Support, p.table(a.Support, chunks)
			}
			p.arcs = append(p.arcs, arc{a.To, tables[i]})
			if allowed := tables[i].supported(net.All, chunks); net.All&^allowed != 0 {
				p.unary = append(p.unary, Literal{a.To, allowed})
			}
		}
		p.firstArc = append(p.firstArc, len(p.arcs))
	}
}

func (p *pairs) table(s *support, chunks int) *supportTable {
	if t := p.tableOf[s]; t != nil {
		return t
	}
	if p.tableOf == nil {
		p.tableOf = map[*support]*supportTable{}
	}
	if len(p.tableOf) == len(p.tables) {
		p.tables = append(p.tables, new(supportTable))
	}
	t := p.tables[len(p.tableOf)]
	p.tableOf[s] = t
	for i := range t[:chunks] {
		for set := digits(1); set < 1<<chunkBits; set++ {
			t[i][set] = t[i][set&(set-1)] | s[1+i*chunkBits+set.Min()]
		}
	}
	return t
}

// supported returns the digits that a pair allows beside one of some, which lie in so many chunks.
func (t *supportTable) supported(from digits, chunks int) (allowed digits) {
	for i := range t[:chunks] {
		allowed, from = allowed|t[i][from>>1%(1<<chunkBits)], from>>chunkBits
	}
	return allowed
}
