package phrases

import (
	"strings"
	"testing"
)

func TestRegionAndScriptAreIgnored(t *testing.T) {
	for tag, want := range map[string]string{
		"pt-BR": "Difícil", "pt_PT": "Difícil", "es_MX": "Difícil", "es-419": "Difícil", "fr-CA": "Difficile", "de_DE.UTF-8": "Schwer",
		"de@euro": "Schwer", "JA-jp": "上級", "zh-Hans": "困难", "zh-TW": "困难", "zh-Hant-HK": "困难",
	} {
		if c, ok := For(tag); !ok || c.Say("level.hard", nil) != want {
			t.Errorf("%s says %q, %v; want %q", tag, c.Say("level.hard", nil), ok, want)
		}
	}
}

func TestOrChangesBeforeAnItem(t *testing.T) {
	spanish, _ := For("es")
	for items, want := range map[string]string{"": "", "8": "8", "7 8": "7 u 8", "7 8 9": "7, 8 o 9", "2 10 11": "2, 10 u 11",
		"1 18": "1 o 18"} {
		if got := spanish.Or(strings.Fields(items)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// A sentence that is the same as the English one was copied, and not translated.
func TestNoSentenceStaysEnglish(t *testing.T) {
	for _, tag := range Tags()[1:] {
		for key, phrase := range *builtIn(tag) {
			if phrase == english()[key] && strings.HasSuffix(phrase, ".") {
				t.Errorf("%s in %s is %q", key, tag, phrase)
			}
		}
	}
}
