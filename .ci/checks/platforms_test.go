package checks_test

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// Checking the types from source takes a tenth of the time of compiling the standard
// library for each platform.
func TestTypesCheckOnOtherPlatforms(t *testing.T) {
	for _, platform := range []string{"windows/amd64", "darwin/arm64", "linux/386", "js/wasm"} {
		system, architecture, _ := strings.Cut(platform, "/")
		all, err := packages.Load(&packages.Config{
			Dir:  top,
			Mode: packages.LoadAllSyntax,
			Env:  append(os.Environ(), "GOOS="+system, "GOARCH="+architecture, "CGO_ENABLED=0"),
		}, "./...")
		if err != nil || len(all) == 0 || packages.PrintErrors(all) > 0 {
			t.Errorf("%s: loading %d packages: %v", platform, len(all), err)
		}
	}
}
