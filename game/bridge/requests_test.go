package bridge

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheDocumentedTableIsTheRealOne(t *testing.T) {
	doc, err := os.ReadFile("doc.go")
	if err != nil {
		t.Fatal(err)
	}
	var documented, want []string
	for _, row := range regexp.MustCompile(`(?m)^//\t([a-z].{10})(.{22})`).FindAllStringSubmatch(string(doc), -1)[1:] {
		documented = append(documented, strings.TrimSpace(row[1])+": "+strings.TrimSpace(row[2]))
	}
	for _, r := range requests {
		want = append(want, r.name+": "+strings.ReplaceAll(r.needs, " ", ", "))
	}
	if diff := cmp.Diff(want, documented); diff != "" {
		t.Error(diff)
	}
}

func TestAPanicIsAnError(t *testing.T) {
	defer func(usual []request) { requests = usual }(requests)
	requests = append(slices.Clip(requests), request{name: "fall", do: infallible(func(*call) { panic("<ouch>") })})
	if got, want := Call(`{"request":"fall"}`), `{"error":{"code":"internal","message":"panic: \u003couch\u003e"}}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
