package format

import (
	"bufio"
	"bytes"
	"errors"
	"regexp"
	"sort"
	"strings"

	"github.com/sudoku/sudoku/variant/format/internal/lzstring"
)

// An unwrapper passes text on, but joins the lines of a link that a mail program
// or a terminal has wrapped. Empty lines take their place, so line numbers stay.
type unwrapper struct {
	in    *bufio.Reader
	ready strings.Reader // to be passed on before any more of in
	ahead string         // a line that was read, and proved not to continue a link
	err   error          // of in
}

// payloadLine matches a line that may continue a payload.
var payloadLine = regexp.MustCompile(`^[ \t>]*([A-Za-z0-9+/%=]+)[\s>)\]".,]*$`)

func (u *unwrapper) Read(p []byte) (int, error) {
	if u.ready.Len() == 0 && u.ahead != "" {
		line := u.ahead
		u.ahead = ""
		u.ready.Reset(u.join(line))
	}
	if u.ready.Len() > 0 {
		return u.ready.Read(p)
	}
	if !u.await(1) {
		return 0, u.err
	}
	arrived, _ := u.in.Peek(min(u.in.Buffered(), len(p)))
	if len(arrived) > 0 && arrived[0] == payloadStart[0] && u.atPayload() {
		u.ahead = u.readLine()
		return u.Read(p)
	}
	arrived, _ = u.in.Peek(min(u.in.Buffered(), len(p)))
	if next := bytes.IndexByte(arrived[min(1, len(arrived)):], payloadStart[0]); next >= 0 {
		p = p[:1+next]
	}
	return u.in.Read(p)
}

// await waits for n bytes, and reports whether they came.
func (u *unwrapper) await(n int) bool {
	if u.in.Buffered() < n && u.err == nil {
		_, u.err = u.in.Peek(n)
	}
	return u.in.Buffered() >= n
}

func (u *unwrapper) atPayload() bool {
	if !u.await(len(payloadStart)) {
		return false
	}
	head, _ := u.in.Peek(len(payloadStart))
	return string(head) == payloadStart
}

// readLine returns a line with its end, or as much as a line may have.
func (u *unwrapper) readLine() string {
	var line []byte
	for len(line) < maxLine && u.await(1) {
		char, _ := u.in.ReadByte()
		if line = append(line, char); char == '\n' {
			break
		}
	}
	return string(line)
}

// join returns line, with the lines that its payload needs if that is cut short.
func (u *unwrapper) join(line string) string {
	start := strings.Index(line, payloadStart)
	if start < 0 || !payloadLine.MatchString(line[start:]) {
		return line
	}
	payload := []byte(strings.TrimSpace(line[start:]))
	if _, _, err := lzstring.Unpack(unescape(string(payload)), maxUnpacked); !errors.Is(err, lzstring.ErrCut) {
		return line
	}
	lines, ends := []string{line}, []int{len(payload)}
	for len(payload) < maxLine && payload[len(payload)-1] != '=' {
		next := u.readLine()
		part := payloadLine.FindStringSubmatch(next)
		if part == nil || strings.Contains(next, payloadStart) {
			u.ahead = next
			break
		}
		payload = append(payload, part[1]...)
		lines, ends = append(lines, next), append(ends, len(payload))
	}
	_, used, err := unpackJSON(unescape(string(payload)), maxUnpacked)
	if err != nil {
		return strings.Join(lines, "")
	}
	last := sort.Search(len(ends)-1, func(i int) bool { return len(unescape(string(payload[:ends[i]]))) >= used })
	return line[:start] + string(payload[:ends[last]]) + strings.Repeat("\n", last+1) + strings.Join(lines[last+1:], "")
}
