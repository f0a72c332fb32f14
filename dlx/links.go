package dlx

// A link holds the neighbours of one member of a circular list.
type link struct{ prev, next uint32 }

// A list holds many circular lists, whose members are its indices.
type list []link

// remove takes x out of its list. It keeps its own links, so that restore can
// put it back once every later removal has been undone. This is the dance.
func (l list) remove(x uint32) {
	n := l[x]
	l[n.prev].next, l[n.next].prev = n.next, n.prev
}

func (l list) restore(x uint32) {
	n := l[x]
	l[n.prev].next, l[n.next].prev = x, x
}

// An entry says that an option covers an item.
type entry struct {
	item  uint32
	right uint32 // the option's next node; the last leads to the first
}

// excused is added to the spare count of an item that needs no option, being
// secondary or covered, so that the count cannot fall below zero.
const excused = 4 * maxSize

// links is the sparse matrix. Node i heads the column of item i, and the other
// nodes are the entries of the options, one option after another:
//
//	item       0   1   2
//	head       0   1   2
//	           |   |   |
//	option 0   3 --|-- 4
//	option 1       5 - 6
//
// What the inner loops read together lies together, in 8 bytes.
type links struct {
	// By node.
	columns  list // the options that an item has left
	entries  []entry
	optionOf []uint32

	// By item.
	active list    // the primary items still to cover, headed by root
	spare  []int32 // options left, less one: negative at a dead end
	root   uint32

	// What backtracking has to undo, oldest first.
	hidden  []uint32 // for each hidden option, the node that stayed in its column
	retired []uint32 // items

	options uint32
	watch   *watch
}

// newLinks returns a matrix without options, and with room for that many entries.
func newLinks(w *watch, primary, secondary, entries int) (l links) {
	items := primary + secondary
	l.watch, l.root = w, uint32(items)
	l.columns = allocate[link](w, items, items+entries)
	l.entries = allocate[entry](w, items, items+entries)
	l.optionOf = allocate[uint32](w, items, items+entries)
	l.active = allocate[link](w, items+1, items+1)
	l.spare = allocate[int32](w, items, items)
	l.retired = allocate[uint32](w, 0, items)
	last := l.root
	for i := uint32(0); w.err == nil && i < l.root && !w.endedAt(int(i)); i++ {
		l.columns[i], l.active[i], l.spare[i] = link{i, i}, link{i, i}, excused
		if i < uint32(primary) {
			l.active[last].next, l.active[i].prev, l.spare[i] = i, last, -1
			last = i
		}
	}
	if w.err == nil {
		l.active[last].next, l.active[l.root].prev = l.root, last
	}
	return l
}

// addOption adds an option with one or more different items.
func (l *links) addOption(items []uint32) {
	first := uint32(len(l.columns))
	for _, i := range items {
		p := uint32(len(l.columns))
		if l.watch.endedAt(int(p)) {
			return
		}
		l.columns = append(l.columns, link{l.columns[i].prev, i})
		l.columns.restore(p)
		l.entries = append(l.entries, entry{i, p + 1})
		l.optionOf = append(l.optionOf, l.options)
		l.spare[i]++
	}
	l.entries[len(l.entries)-1].right = first
	l.options++
}

// retire marks item i as needing no option any more.
func (l *links) retire(i uint32) {
	l.active.remove(i)
	l.spare[i] += excused
	l.retired = append(l.retired, i)
}

// hide takes node p's option out of the columns of its other items. It reports
// false if one of them needed an option and has none left.
func (l *links) hide(p uint32) bool {
	columns, spare := l.columns, l.spare
	entries := l.entries[:len(columns)] // one bounds check serves both
	signs := int32(0)
	for q := entries[p].right; q != p; {
		e := entries[q]
		columns.remove(q)
		spare[e.item]--
		signs |= spare[e.item]
		q = e.right
	}
	return signs >= 0
}

// cover hides every option of the items. It gives up, and reports false, as
// soon as that starves another item: most tries end so, and the rest of their
// work would only have to be undone.
func (l *links) cover(items []uint32) bool {
	for _, i := range items {
		for p := l.columns[i].next; p != i; p = l.columns[p].next {
			l.hidden = append(l.hidden, p)
			if !l.hide(p) || l.watch.endedAt(len(l.hidden)) {
				return false
			}
		}
	}
	return true
}

// A mark is a moment of the dance that uncover can go back to.
type mark struct{ hidden, retired uint32 }

func (l *links) mark() mark { return mark{uint32(len(l.hidden)), uint32(len(l.retired))} }

// uncover undoes everything since the mark, in reverse order.
func (l *links) uncover(to mark) {
	hidden, retired := l.hidden[to.hidden:], l.retired[to.retired:]
	l.hidden, l.retired = l.hidden[:to.hidden], l.retired[:to.retired]
	columns, spare := l.columns, l.spare
	for k := len(retired) - 1; k >= 0; k-- {
		l.active.restore(retired[k])
		spare[retired[k]] -= excused
	}
	entries := l.entries[:len(columns)]
	for k := len(hidden) - 1; k >= 0 && !l.watch.endedAt(k); k-- {
		p := hidden[k]
		for q := entries[p].right; q != p; {
			e := entries[q]
			columns.restore(q)
			spare[e.item]++
			q = e.right
		}
	}
}
