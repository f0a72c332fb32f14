package spelling

import (
	"errors"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
)

func TestOnlyALookAlikeOfAMissingKeyIsRefused(t *testing.T) {
	for object, want := range map[string]string{
		`{"entires":1}`: "entries", `{"Entrys":1}`: "entries", `{"entry":1}`: "entries", `{"_entries":1}`: "entries",
		`{"rule":1}`: "rules", `{"rulez":1}`: "rules", `{"ruless":1}`: "rules", `{"eliminations":1}`: "eliminated",
		`{"elimnatd":1}`: "eliminated",
		`{}`:             "", `{"id":1,"notes":2,"level":3,"rulesVersion":4}`: "", `{"ENTRIES":1,"entry":2}`: "",
	} {
		err := CheckKeys([]byte(object), "a game", "entries", "rules", "eliminated")
		if errors.Is(err, sudoku.ErrOption) != (want != "") || err != nil && !strings.HasSuffix(err.Error(), `"`+want+`"`) {
			t.Errorf("%s: %v; want a word on %q", object, err, want)
		}
	}
}
