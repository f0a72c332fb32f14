package checks_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// linked returns the paths of all that a package imports, directly or not.
func linked(p *packages.Package) (paths []string) {
	for dependency := range packages.Postorder([]*packages.Package{p}) {
		if dependency != p {
			paths = append(paths, dependency.PkgPath)
		}
	}
	return paths
}

func TestImportsPointOneWay(t *testing.T) {
	light := []string{module, module + "/dlx", module + "/generate", module + "/twosol", module + "/logic", module + "/render"}
	for _, p := range load(t, packages.NeedImports|packages.NeedDeps) {
		for _, path := range linked(p) {
			host, _, _ := strings.Cut(path, "/")
			outside := strings.Contains(host, ".") && !isOurs(path)
			switch {
			case p.PkgPath == module+"/internal/kernel" && isOurs(path):
				t.Errorf("the kernel imports %s", path)
			case isPublic(p.PkgPath) && (isProgram(path) || isPublic(path) && path != module):
				t.Errorf("%s imports %s, but of the public packages may import only the root", p.PkgPath, path)
			case slices.Contains(light, p.PkgPath) && outside && path != "golang.org/x/sys/cpu":
				t.Errorf("%s links %s", p.PkgPath, path)
			case p.PkgPath == module+"/parse" && outside && !strings.HasPrefix(path, "golang.org/x/"):
				t.Errorf("%s links %s", p.PkgPath, path)
			case isPublic(p.PkgPath) && (path == "testing" || path == "runtime/cgo"):
				t.Errorf("%s links %s", p.PkgPath, path)
			}
		}
	}
}

// Each engine is the other's oracle.
func TestDancingLinksDoesNotUseTheKernel(t *testing.T) {
	for _, p := range load(t, packages.NeedImports) {
		for path := range p.Imports {
			if p.PkgPath == module+"/dlx" && (path == module+"/internal/kernel" || path == module+"/internal/engine") {
				t.Errorf("dlx imports %s", path)
			}
		}
	}
}
