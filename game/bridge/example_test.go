package bridge_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/sudoku/sudoku/game/bridge"
)

// Start a game, make a wrong move in it, and then an illegal one.
func ExampleCall() {
	var reply struct {
		Game     json.RawMessage
		Mistakes struct{ Text string }
		Error    struct{ Code string }
	}
	call := func(format string, args ...any) {
		if err := json.Unmarshal([]byte(bridge.Call(fmt.Sprintf(format, args...))), &reply); err != nil {
			log.Fatal(err)
		}
	}
	call(`{"request":"start","puzzle":{"givens":"1..43.1.2.4..32."}}`)
	call(`{"request":"enter","game":%s,"cell":"r1c2","digit":1,"check":true,"language":"de"}`, reply.Game)
	fmt.Println(reply.Mistakes.Text)
	call(`{"request":"enter","game":%s,"cell":"r1c1","digit":2}`, reply.Game)
	fmt.Println(reply.Error.Code)
	// Output:
	// Der Eintrag in r1c2 verstößt gegen eine Regel.
	// argument
}
