// Package bind_test checks that a phone's app can use package bridge.
package bind_test

import (
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/game/bridge"
)

const module = "github.com/sudoku/sudoku"

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("go %v: %v\n%s", args, err, output)
	}
	return string(output)
}

// gobind writes gomobile's glue, and needs no SDK. For what it cannot bind, it leaves only a comment.
func TestGobindBindsAllOfBridge(t *testing.T) {
	folder := t.TempDir()
	goCommand(t, "tool", "gobind", "-lang=go,java,objc", "-outdir="+folder, module+"/game/bridge")
	for file, declarations := range map[string][]string{
		"java/bridge/Bridge.java":     {"native String call(String request)", "MaxRequest = " + strconv.Itoa(bridge.MaxRequest)},
		"src/gobind/Bridge.objc.h":    {"BridgeCall(NSString* _Nullable request)", "BridgeMaxRequest"},
		"src/gobind/go_bridgemain.go": {"bridge.Call("},
	} {
		text, err := fs.ReadFile(os.DirFS(folder), file)
		lacks := func(declaration string) bool { return !strings.Contains(string(text), declaration) }
		if err != nil || slices.ContainsFunc(declarations, lacks) || !lacks("// skipped") {
			t.Errorf("want %q in %s, and nothing skipped: %v\n%s", declarations, file, err, text)
		}
	}
}

func TestBridgeLinksNoNetworkAndNoReaders(t *testing.T) {
	linked := strings.Fields(goCommand(t, "list", "-deps", module+"/game/bridge"))
	for _, heavy := range []string{"net", "net/http", "regexp", module + "/parse", module + "/variant/format", module + "/internal/scan"} {
		if slices.Contains(linked, heavy) {
			t.Errorf("bridge links %s", heavy)
		}
	}
}
