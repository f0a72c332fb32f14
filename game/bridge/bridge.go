package bridge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/sudoku/sudoku"
)

// MaxRequest is the greatest length of a request, in bytes. A new puzzle may take a quarter of it, and so
// may steps, which leaves room for the longest history of any game.
const MaxRequest = 4 << 20

// Call answers a request, as the package's comment describes. The reply is always a JSON object. Call never
// panics, and is safe for concurrent use. It blocks, and a new game can take seconds, so keep it off the thread
// of a user interface.
func Call(request string) (reply string) {
	defer func() {
		// No host could catch a panic: it would end a phone's app, or a page's WebAssembly.
		if fault := recover(); fault != nil {
			reply = errorReply(fmt.Errorf("panic: %v", fault))
		}
	}()
	text, err := answer(request)
	if err != nil {
		return errorReply(err)
	}
	return string(text)
}

func answer(request string) ([]byte, error) {
	began := time.Now()
	c, err := decode(request)
	if err != nil {
		return nil, err
	}
	deadline := began.Add(time.Duration(c.timeout) * time.Millisecond)
	ctx, cancel := context.WithDeadline(context.Background(), deadline)
	defer cancel()
	for _, stage := range [...]func(*call, context.Context) error{c.request.do, (*call).describe} {
		if time.Now().After(deadline) { // on a busy machine, the context's timer can be late
			return nil, context.DeadlineExceeded
		}
		if err := stage(c, ctx); err != nil {
			return nil, err
		}
	}
	return json.Marshal(&c.reply)
}

var (
	errSize    = errors.New("request too large")
	errJSON    = errors.New("not a JSON object")
	errRequest = errors.New("bad request")
)

// codes gives an error the code of the first entry that it matches.
var codes = []struct {
	err  error
	code string
}{
	{errSize, "size"}, {errJSON, "json"}, {errRequest, "request"}, {context.DeadlineExceeded, "deadline"},
	{sudoku.ErrOption, "argument"}, {sudoku.ErrDigit, "argument"}, {sudoku.ErrNoSolution, "puzzle"}, {sudoku.ErrMultiple, "puzzle"},
}

func errorReply(err error) string {
	code := "internal"
	for _, c := range codes {
		if errors.Is(err, c.err) {
			code = c.code
			break
		}
	}
	message, _ := json.Marshal(fmt.Sprintf("%.500s", err)) // any string can be written
	return fmt.Sprintf(`{"error":{"code":%q,"message":%s}}`, code, message)
}
