package dlx

import "context"

const pollWork = 1 << 14

type level struct {
	node    int32
	covered int
}

// A search is Algorithm X, paused between solutions.
type search struct {
	links
	ctx     context.Context
	err     error
	levels  []level
	covered []int32
	started bool
	learn   bool
	pollAt  int
}

func (s *search) stopped() bool {
	if s.work >= s.pollAt {
		s.work, s.pollAt, s.err = 0, pollWork, s.ctx.Err()
	}
	return s.err != nil
}

func (s *search) next() bool {
	if s.started && !s.advance() {
		return false
	}
	s.started = true
	for !s.stopped() {
		i := s.choose()
		if i == s.root {
			return true
		}
		if s.items[i].length > 0 {
			s.cover(i)
			s.levels = append(s.levels, level{i, len(s.covered)})
		} else if s.learn && s.items[i].failures < 1<<20 {
			s.items[i].failures++
		}
		if !s.advance() {
			return false
		}
	}
	return false
}

func (s *search) advance() bool {
	for len(s.levels) > 0 {
		top := &s.levels[len(s.levels)-1]
		for k := len(s.covered) - 1; k >= top.covered; k-- {
			s.uncover(s.covered[k])
		}
		s.covered = s.covered[:top.covered]
		p := s.nodes[top.node].down
		if p > s.root-1 {
			top.node = p
			for q := s.nodes[p].right; q != p; q = s.nodes[q].right {
				s.cover(s.nodes[q].item)
				s.covered = append(s.covered, s.nodes[q].item)
			}
			return true
		}
		s.uncover(p)
		s.levels = s.levels[:len(s.levels)-1]
	}
	return false
}

func (s *search) choose() int32 {
	best, length, weight := s.root, int64(1), int64(0)
	for i := s.items[s.root].next; i != s.root; i = s.items[i].next {
		s.work++
		it := &s.items[i]
		if it.length <= 1 {
			return i
		}
		if l, w := int64(it.length), int64(it.failures)+1; l*weight < length*w {
			best, length, weight = i, l, w
		}
	}
	return best
}

func (s *search) chosen(yield func(int) bool) {
	for _, l := range s.levels {
		if !yield(int(s.labels[l.node])) {
			return
		}
	}
}
