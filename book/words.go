package book

import (
	"cmp"
	"embed"
	"encoding/json"
	"sync"

	"github.com/sudoku/sudoku/internal/phrases"
)

// The book's own words are a file for each of the hints' languages. A key kind.K names a kind of
// rule in a heading. A key howto.K replaces a sentence of [variant.Puzzle.RulesText] that would
// not do in grey.
//
//go:embed languages/*.json
var languageFiles embed.FS

// words are the phrases of the hints and of the book, in one language.
type words struct{ phrases.Catalogue }

// languages reads each file when it is first used.
var languages = sync.OnceValue(func() map[phrases.Catalogue]func() *words {
	all := map[phrases.Catalogue]func() *words{}
	for _, tag := range phrases.Tags() {
		hints, _ := phrases.For(tag)
		all[hints] = sync.OnceValue(func() *words {
			var own map[string]string
			data, err := languageFiles.ReadFile("languages/" + tag + ".json")
			if err := cmp.Or(err, json.Unmarshal(data, &own)); err != nil {
				panic(err) // the file is part of the program
			}
			return &words{hints.With(own)}
		})
	}
	return all
})

// wordsFor returns English and false for a language that it does not know.
func wordsFor(tag string) (*words, bool) {
	hints, known := phrases.For(cmp.Or(tag, "en"))
	return languages()[hints](), known
}

// say takes the places of a phrase and their parts by turns.
func (w *words) say(key string, placesAndParts ...string) string {
	parts := phrases.Parts{}
	for i := 0; i < len(placesAndParts); i += 2 {
		parts[placesAndParts[i]] = placesAndParts[i+1]
	}
	return w.Say(key, parts)
}
