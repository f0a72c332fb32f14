package checks_test

import (
	"flag"
	"fmt"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

var add = flag.Bool("add", false, "add new names to the API listing")

const listing = top + "/docs/api.txt"

// The listing has a line for each thing that a program may rely on. -add never
// removes one, so only a visible edit by hand can break the promise.
func TestAPIKeepsAllThatIsListed(t *testing.T) {
	text, err := os.ReadFile(listing)
	if err != nil {
		t.Fatal(err)
	}
	listed := slices.Collect(strings.Lines(string(text)))
	var present []string
	for _, p := range load(t, packages.NeedTypes) {
		if isPublic(p.PkgPath) {
			for _, feature := range features(p.Types) {
				present = append(present, p.Name+": "+feature+"\n")
			}
		}
	}
	for _, line := range listed {
		if !slices.Contains(present, line) {
			t.Errorf("removed or changed: %s", line)
		}
	}
	if *add {
		all := slices.Compact(slices.Sorted(slices.Values(append(listed, present...))))
		if err := os.WriteFile(listing, []byte(strings.Join(all, "")), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range present {
		if !slices.Contains(listed, line) {
			t.Errorf("not listed; if it is meant for ever, run this test with -add: %s", line)
		}
	}
}

func features(p *types.Package) (all []string) {
	for _, name := range p.Scope().Names() {
		object := p.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			all = append(all, fmt.Sprintf("const %s %s = %s", name, describe(object.Type()), object.Val().ExactString()))
		case *types.Var:
			all = append(all, "var "+name+" "+describe(object.Type()))
		case *types.Func:
			all = append(all, "func "+name+strings.TrimPrefix(describe(object.Type()), "func"))
		case *types.TypeName:
			all = append(all, typeFeatures(name, object.Type())...)
		}
	}
	return all
}

func typeFeatures(name string, t types.Type) (all []string) {
	if types.Comparable(t) {
		all = append(all, "type "+name+" is comparable")
	}
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			onValue := types.NewMethodSet(t).Lookup(nil, method.Obj().Name()) != nil
			if method.Obj().Exported() && onValue == (receiver == t) {
				all = append(all,
					fmt.Sprintf("method (%s) %s%s", describe(receiver), method.Obj().Name(), strings.TrimPrefix(describe(method.Type()), "func")))
			}
		}
	}
	switch shape := t.Underlying().(type) {
	case *types.Struct:
		return append(all, structFeatures(name, shape)...)
	case *types.Interface: // one more method would break its implementations
		return append(all, fmt.Sprintf("type %s interface, of %d methods", name, shape.NumMethods()))
	default:
		return append(all, "type "+name+" "+describe(shape))
	}
}

func structFeatures(name string, s *types.Struct) []string {
	all := []string{"type " + name + " struct"}
	var exported []string
	for i := range s.NumFields() {
		if field := s.Field(i); field.Exported() {
			exported = append(exported, field.Name())
			all = append(all, strings.TrimSpace(fmt.Sprintf("field %s.%s %s %s", name, field.Name(), describe(field.Type()), s.Tag(i))))
		}
	}
	if len(exported) > 0 && len(exported) == s.NumFields() { // one more field would break these
		all = append(all, fmt.Sprintf("type %s has unkeyed literals {%s}", name, strings.Join(exported, ", ")))
	}
	return all
}

// describe writes a type without the names of parameters, which may change.
func describe(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(tuple *types.Tuple) string {
		var items []string
		for v := range tuple.Variables() {
			items = append(items, describe(v.Type()))
		}
		return strings.Join(items, ", ")
	}
	params := list(signature.Params())
	if signature.Variadic() {
		params += "..."
	}
	return fmt.Sprintf("func(%s) (%s)", params, list(signature.Results()))
}
