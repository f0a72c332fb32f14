// Package phrases is the catalogue of sentences that hints are made of.
//
// A language is one file in languages/: a flat JSON object from keys to phrases,
// in which {name} is a place for a part. en.json defines the keys and each key's
// places, and both are stable. Another language may leave out a key, which then
// stays English. A key that begins with "join." is what stands between the items
// of a list. Where "join.or" changes before one item, a language may add that to the
// key: Spanish has "join.or.8" for "7 u 8".
package phrases

import (
	"embed"
	"encoding/json"
	"strconv"
	"strings"
	"sync"
)

// A Catalogue is the phrases of one language. It never changes, and the zero value
// is English. A logic.Language converts to it.
type Catalogue struct {
	own *table // a pointer, so that a Catalogue is comparable
}

type table map[string]string

// Parts gives the text for each place of a phrase.
type Parts map[string]string

//go:embed languages/*.json
var files embed.FS

var english = sync.OnceValue(func() table { return *builtIn("en") })

// translations holds the other files by their tags. Each is read when first used.
var translations = sync.OnceValue(func() map[string]func() *table {
	all := map[string]func() *table{}
	for _, tag := range Tags()[1:] {
		all[tag] = sync.OnceValue(func() *table { return builtIn(tag) })
	}
	return all
})

// Tags lists the built-in languages, English first.
func Tags() []string {
	tags := []string{"en"}
	entries, _ := files.ReadDir("languages") // it is embedded
	for _, entry := range entries {
		if tag := strings.TrimSuffix(entry.Name(), ".json"); tag != "en" {
			tags = append(tags, tag)
		}
	}
	return tags
}

// builtIn reads an embedded file, which a test has checked as Load would.
func builtIn(tag string) (t *table) {
	data, err := files.ReadFile("languages/" + tag + ".json")
	if err == nil {
		err = json.Unmarshal(data, &t)
	}
	if err != nil {
		panic(err)
	}
	return t
}

// For returns the built-in language of a tag such as "es", "pt-BR" or "de_DE.UTF-8",
// of which only the first part counts. Where there is none it returns English and false.
func For(tag string) (Catalogue, bool) {
	tag = strings.TrimSpace(tag)
	if end := strings.IndexAny(tag, "-_.@,;"); end >= 0 {
		tag = tag[:end]
	}
	tag = strings.ToLower(tag)
	if read, ok := translations()[tag]; ok {
		return Catalogue{read()}, true
	}
	return Catalogue{}, tag == "en"
}

func (c Catalogue) phrase(key string) string {
	if c.own != nil {
		if phrase, ok := (*c.own)[key]; ok {
			return phrase
		}
	}
	if phrase, ok := english()[key]; ok {
		return phrase
	}
	return "{" + key + "}"
}

// Has reports whether a key exists.
func (Catalogue) Has(key string) bool { return english()[key] != "" }

// Say returns a key's phrase with its places filled. An unknown key, or a place
// with no part, shows in braces, which is what tests look for.
func (c Catalogue) Say(key string, parts Parts) string {
	var text strings.Builder
	for rest := c.phrase(key); ; {
		before, after, found := strings.Cut(rest, "{")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		var place string
		place, rest, _ = strings.Cut(after, "}")
		part, ok := parts[place]
		if !ok {
			part = "{" + place + "}"
		}
		text.WriteString(part)
	}
}

// Join puts the phrase of a "join." key between the items.
func (c Catalogue) Join(key string, items []string) string { return strings.Join(items, c.phrase(key)) }

// And lists items that all count: "a, b and c".
func (c Catalogue) And(items []string) string { return c.list("join.and", items) }

// Or lists items of which one counts: "a, b or c".
func (c Catalogue) Or(items []string) string {
	if c.own != nil && len(items) > 0 {
		if key := orBefore + items[len(items)-1]; (*c.own)[key] != "" {
			return c.list(key, items)
		}
	}
	return c.list("join.or", items)
}

// orBefore begins the only keys that a language may have and English has not.
const orBefore = "join.or."

// Nor lists items that a sentence denies, which many languages join in another way than Or.
func (c Catalogue) Nor(items []string) string { return c.list("join.nor", items) }

func (c Catalogue) list(conjunction string, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return c.Join("join.list", items[:last]) + c.phrase(conjunction) + items[last]
}

// Cell names the cell in a row and a column, both counted from 1.
func (c Catalogue) Cell(row, column int) string {
	return c.Say("cell", Parts{"row": strconv.Itoa(row), "column": strconv.Itoa(column)})
}
