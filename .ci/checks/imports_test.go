package checks_test

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// Paths are relative to the module, and "." is its root. One that ends in a slash
// stands for the package of that name and all below it.
const (
	below = "internal/bitset internal/canon internal/effort internal/kernel internal/matching internal/parallel internal/phrases " +
		"internal/random internal/stop"
	search = "internal/search/"
	public = ". book dlx generate logic parse render/ twosol game/ variant variant/format"
)

// allowed lists what each package may import beside the standard library. The
// longest path that covers a package is its row.
var allowed = map[string]string{
	"internal/bitset":   "",
	"internal/canon":    "",
	"internal/kernel":   "internal/stop golang.org/x/sys/cpu",
	"internal/drawing":  "",
	"internal/effort":   "",
	"internal/matching": "",
	"internal/parallel": "",
	"internal/phrases":  "",
	"internal/random":   "",
	"internal/stop":     "",
	"internal/spelling": ".",
	"internal/scan/":    ". internal/kernel internal/scan/ golang.org/x/text/",
	"internal/typeface": "internal/drawing golang.org/x/image/ golang.org/x/text/",

	".":    below,
	search: ". " + below + " " + search,

	"dlx":           ". internal/search internal/stop", // never the kernel: each is the other's oracle
	"generate/":     ". generate/internal/ " + below + " " + search,
	"twosol":        ". " + below + " " + search,
	"logic/":        ". logic/internal/ internal/search internal/spelling " + below,
	"parse/":        ". internal/kernel internal/scan/",
	"render":        ". logic internal/drawing internal/search",
	"render/raster": ". render internal/drawing internal/search internal/typeface golang.org/x/image/",
	"book": ". logic render render/font variant codeberg.org/go-pdf/fpdf " +
		"internal/drawing internal/phrases internal/search internal/stop internal/typeface",
	"render/font": ". render internal/drawing internal/search internal/typeface",
	"variant/": ". logic render variant/internal/ internal/drawing internal/scan/keys internal/spelling " +
		below + " " + search,
	"variant/internal/engine/board": "variant/internal/engine/ variant/internal/model internal/stop golang.org/x/sys/cpu",
	"variant/format/":               ". parse variant variant/format/internal/ internal/scan/ internal/search",

	// the kernel for its name alone
	"game":        ". logic render variant internal/random internal/search",
	"game/bridge": ". game logic render variant internal/search internal/stop",

	"cmd/sudoku/": public + " cmd/sudoku/internal/ golang.org/x/term golang.org/x/text/ internal/random internal/scan/keys internal/kernel",
	"examples/":   public + " examples/page",

	"internal/testkit/":  public + " " + below + " " + search + " internal/testkit/ pgregory.net/rapid",
	"internal/cmd/bench": public + " " + below + " " + search + " golang.org/x/sys/unix",
}

func relative(path string) string {
	if path == module {
		return "."
	}
	return strings.TrimPrefix(path, module+"/")
}

func covers(pattern, path string) bool {
	return pattern == path || strings.HasSuffix(pattern, "/") && strings.HasPrefix(path+"/", pattern)
}

func isStandard(path string) bool {
	host, _, _ := strings.Cut(path, "/")
	return !strings.Contains(host, ".")
}

func TestImportsFollowTheTable(t *testing.T) {
	for _, p := range load(t, packages.NeedImports) {
		name := relative(p.PkgPath)
		rows := slices.DeleteFunc(slices.Collect(maps.Keys(allowed)), func(row string) bool { return !covers(row, name) })
		if len(rows) == 0 {
			t.Errorf("%s has no row in the table of imports", name)
			continue
		}
		row := slices.MaxFunc(rows, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
		for path := range p.Imports {
			listed := slices.ContainsFunc(strings.Fields(allowed[row]), func(pattern string) bool { return covers(pattern, relative(path)) })
			if !listed && !isStandard(path) {
				t.Errorf("%s may not import %s", name, path)
			}
		}
	}
}

func TestImportersLinkNoTestingAndNoCgo(t *testing.T) {
	for _, p := range load(t, packages.NeedImports|packages.NeedDeps) {
		for linked := range packages.Postorder([]*packages.Package{p}) {
			if isPublic(p.PkgPath) && (linked.PkgPath == "testing" || linked.PkgPath == "runtime/cgo") {
				t.Errorf("%s links %s", p.PkgPath, linked.PkgPath)
			}
		}
	}
}
