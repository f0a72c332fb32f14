// Package checks_test guards what the project promises about itself: its API,
// its imports, its platforms and its manual.
package checks_test

import (
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const (
	module = "github.com/sudoku/sudoku"
	top    = "../.."
)

// load returns the module's packages, without their tests.
func load(t *testing.T, mode packages.LoadMode) []*packages.Package {
	t.Helper()
	all, err := packages.Load(&packages.Config{Dir: top, Mode: mode | packages.NeedName}, "./...")
	if err != nil || len(all) == 0 || packages.PrintErrors(all) > 0 {
		t.Fatalf("loading %d packages: %v", len(all), err)
	}
	return all
}

func isOurs(path string) bool { return path == module || strings.HasPrefix(path, module+"/") }

func isProgram(path string) bool {
	return strings.HasPrefix(path, module+"/cmd/") || strings.HasPrefix(path, module+"/examples/")
}

func isPublic(path string) bool {
	return isOurs(path) && !isProgram(path) && !strings.Contains(path, "/internal/")
}
