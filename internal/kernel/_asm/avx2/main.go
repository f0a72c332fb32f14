// This program writes avx2_amd64.s. Run it with go generate.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

//go:generate sh -c "go run . > ../../avx2_amd64.s"

func main() {
	build.ConstraintExpr("!purego")
	emitDecode()
	emitEncode()
	emitLoad()
	emitStore()
	emitPlace()
	emitIntersect()
	emitPropagate()
	emitCount()
	emitExplore()
	build.Generate()
}

// begin starts the function that kernel_amd64.go declares under a name. Here
// any pointer is a *byte; go vet checks the two against each other.
func begin(name, signature string) { build.TEXT(name, 0, "func"+signature) }

func integer(param string) reg.Register { return build.Load(build.Param(param), build.GP64()) }

func pointer(param string) operand.Mem { return operand.Mem{Base: integer(param)} }

// leave returns to Go, whose SSE code would be slow with the upper halves in use.
func leave() {
	build.VZEROUPPER()
	build.RET()
}

func label(name string) operand.LabelRef { return operand.LabelRef(name) }
