package jsonwalk_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/sudoku/sudoku/variant/format/internal/jsonwalk"
)

// tree builds what encoding/json does, and checks each value's offset on the way.
func tree(t *testing.T, whole string, v jsonwalk.Value) any {
	t.Helper()
	if !strings.HasPrefix(whole[v.Offset:], v.Text) {
		t.Fatalf("%s is not at %d", v.Text, v.Offset)
	}
	object, list := map[string]any{}, []any{}
	for name, member := range v.Members() {
		object[name] = tree(t, whole, member)
	}
	for _, item := range v.Items() {
		list = append(list, tree(t, whole, item))
	}
	switch {
	case v.IsObject():
		return object
	case v.IsList():
		return list
	case v.IsString():
		return v.String()
	case v.IsNull():
		return nil
	case v.Text == "true" || v.Text == "false":
		return v.Text == "true"
	}
	return json.Number(v.Text)
}

func FuzzAgreesWithEncodingJSON(f *testing.F) {
	for _, text := range []string{
		` { "a" : [ 1 , -2.5e3 , true , null , [ ] , { } ] , "b\"\\" : "]\u00e9,\\" , "b" : { "" : "` + "\xff" + `" } } `,
		`{"a":1,"a":2}`, `[1]`, `{"a":}`, ``,
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v, err := jsonwalk.Object(text)
		if placed := (*jsonwalk.Error)(nil); err != nil {
			isObject := json.Valid([]byte(text)) && strings.HasPrefix(strings.TrimSpace(text), "{")
			if !errors.As(err, &placed) || placed.Offset > len(text) || isObject && !strings.Contains(err.Error(), "limit") {
				t.Fatal(err)
			}
			return
		}
		var want any
		d := json.NewDecoder(strings.NewReader(text))
		d.UseNumber()
		if err := d.Decode(&want); err != nil {
			t.Fatal(err)
		}
		var compact strings.Builder
		for token := range v.Tokens() {
			compact.WriteString(token)
		}
		again, err := jsonwalk.Object(compact.String())
		if diff := cmp.Diff(want, tree(t, text, v)); diff != "" || err != nil || !cmp.Equal(want, tree(t, compact.String(), again)) {
			t.Fatal(err, diff)
		}
	})
}
