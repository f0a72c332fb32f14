package dlx

// A node is an item's header, or an entry of an option.
type node struct {
	up, down int32 // the item's circular list
	right    int32 // the option's circular list
	item     int32
}

type item struct {
	prev, next int32
	length     int32
	failures   int32
}

// links is the sparse matrix that dances.
type links struct {
	nodes  []node
	items  []item
	labels []int32
	root   int32
	work   int
}

func newLinks(primary, secondary, entries int) links {
	root := int32(primary + secondary)
	l := links{
		nodes:  make([]node, root, int(root)+entries),
		labels: make([]int32, root, int(root)+entries),
		items:  make([]item, root+1),
		root:   root,
	}
	for i := range root {
		l.nodes[i] = node{up: i, down: i, item: i}
		l.items[i] = item{prev: i, next: i}
	}
	last := root
	for i := range int32(primary) {
		l.items[last].next, l.items[i].prev = i, last
		last = i
	}
	l.items[last].next, l.items[root].prev = root, last
	return l
}

func (l *links) addOption(label int, items []int32) {
	first := int32(len(l.nodes))
	for _, i := range items {
		p, last := int32(len(l.nodes)), l.nodes[i].up
		l.nodes = append(l.nodes, node{up: last, down: i, right: p + 1, item: i})
		l.labels = append(l.labels, int32(label))
		l.nodes[last].down, l.nodes[i].up = p, p
		l.items[i].length++
	}
	l.nodes[len(l.nodes)-1].right = first
	l.work += len(items)
}

func (l *links) cover(i int32) {
	nodes, items := l.nodes, l.items
	it := items[i]
	items[it.prev].next, items[it.next].prev = it.next, it.prev
	for p := nodes[i].down; p != i; p = nodes[p].down {
		for q := nodes[p].right; q != p; {
			n := nodes[q]
			nodes[n.up].down, nodes[n.down].up = n.down, n.up
			items[n.item].length--
			q = n.right
			l.work++
		}
	}
}

func (l *links) uncover(i int32) {
	nodes, items := l.nodes, l.items
	for p := nodes[i].up; p != i; p = nodes[p].up {
		for q := nodes[p].right; q != p; {
			n := nodes[q]
			nodes[n.up].down, nodes[n.down].up = q, q
			items[n.item].length++
			q = n.right
		}
	}
	it := items[i]
	items[it.prev].next, items[it.next].prev = i, i
}
