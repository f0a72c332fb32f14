package fpuzzles

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/variant"
)

// This file has SudokuPad's metadata. A setting is a member of the object "metadata", or
// a cage whose value is "name: text". Some say what a key of the file says too.

const metadataKey = "metadata"

// textSettings are the puzzle's texts, by their key and by the name of their setting.
var textSettings = [...]struct {
	key, name string
	in        func(*variant.Puzzle) *string
}{
	{"title", "title", func(p *variant.Puzzle) *string { return &p.Title }},
	{"author", "author", func(p *variant.Puzzle) *string { return &p.Author }},
	{"ruleset", "rules", func(p *variant.Puzzle) *string { return &p.Description }},
}

// switchSettings are the rules that a setting can turn on. Their keys have the same names.
var switchSettings = []string{"antiknight", "antiking"}

// noRowsOrColumns is the setting that lifts the rule of rows and columns.
const noRowsOrColumns = "norowcol"

func isKnownSetting(name string) bool {
	return name == "rules" || name == "solution" || name == solutionAlias || name == noRowsOrColumns ||
		slices.Contains(switchSettings, name) || slices.Contains(harmlessKeys, name)
}

// cageSetting reads a cage's value as a setting. Any other label, such as "Sum: 7", is drawn.
func cageSetting(cage value) (name, text string, ok bool) {
	name, text, ok = strings.Cut(cage.Get("value").String(), ":")
	return name, strings.TrimLeft(text, " "), ok && isKnownSetting(name)
}

// isDrawnCage reports whether an entry of "cage" is neither a rule, a setting nor fog.
func isDrawnCage(cage value) bool {
	label := clueIn(cage.Get("value"))
	_, _, isSetting := cageSetting(cage)
	_, isRule := entry{Value: label}.digitalRoot()
	return !isSetting && !isRule && label != "FOW" && label != "FOGLIGHT"
}

// A setting has the lines that the metadata and the cages give to one name.
type setting struct{ inObject, inCages []string }

func (s setting) isThere() bool { return len(s.inObject)+len(s.inCages) > 0 }

func (s setting) text() string { return cmp.Or(joinLines(s.inObject), joinLines(s.inCages)) }

func (s setting) isOn() bool {
	return slices.ContainsFunc(slices.Concat(s.inObject, s.inCages), func(text string) bool {
		return !slices.Contains([]string{"", "false", "0", "no", "off"}, strings.ToLower(strings.TrimSpace(text)))
	})
}

func joinLines(lines []string) string { return strings.Join(lines, "\n") }

// settingsOf returns nil for a file without any.
func settingsOf(file object) (settings map[string]setting) {
	put := func(name string, s setting) {
		if settings == nil {
			settings = map[string]setting{}
		}
		settings[name] = s
	}
	for name, v := range file.get(metadataKey).Members() {
		if isKnownSetting(name) {
			put(name, setting{inObject: []string{textIn(v)}})
		}
	}
	for _, cage := range file.get("cage").Items() {
		if name, text, ok := cageSetting(cage); ok {
			put(name, setting{settings[name].inObject, append(settings[name].inCages, text)})
		}
	}
	return settings
}

// textIn reads a text, which may be a list of paragraphs.
func textIn(v value) string {
	if !v.IsList() {
		return v.String()
	}
	var text strings.Builder
	for i, paragraph := range v.Items() {
		if i > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(paragraph.String())
	}
	return text.String()
}

func textJSON(text string) string {
	if text == "" {
		return ""
	}
	return marshal(text)
}

// setText gives a text to the key and the setting that hold it. Where the setter has
// put another text beside it, that gets only what was added at the end.
func (w *encoder) setText(key, name, text string) {
	s, inKey := w.settings[name], textIn(w.file.get(key))
	shown := cmp.Or(inKey, s.text())
	if text == shown {
		return
	}
	update := func(old string) string {
		if old == shown || text == "" {
			return text
		}
		if addition, ok := strings.CutPrefix(text, shown); ok && old != "" {
			return old + addition
		}
		return old
	}
	if inKey != "" || s.text() == "" {
		w.file.set(key, textJSON(text))
	}
	if s.text() != "" {
		w.setSetting(name, update)
	}
}

// setSetting changes a setting wherever it stands. An empty text deletes it.
func (w *encoder) setSetting(name string, update func(old string) string) {
	s := w.settings[name]
	if len(s.inObject) > 0 {
		w.file.set(metadataKey, with(w.file.get(metadataKey), name, textJSON(update(joinLines(s.inObject)))))
	}
	old := joinLines(s.inCages)
	text := update(old)
	if len(s.inCages) == 0 || text == old && text != "" {
		return
	}
	cages := itemsOf(w.file.get("cage"))
	for i, cage := range cages {
		if found, _, ok := cageSetting(value{Text: cage}); !ok || found != name {
			continue
		}
		cages[i] = ""
		if text != "" { // the first cage takes it all
			cages[i], text = with(value{Text: cage}, "value", marshal(name+": "+text)), ""
		}
	}
	w.file.set("cage", listOf(cages))
}

// setSwitch turns a rule of the whole grid on or off, unless the file says so already.
func (w *encoder) setSwitch(name string, on bool) {
	if on == (w.file.get(name).Text == "true" || w.settings[name].isOn()) {
		return
	}
	w.setSetting(name, func(string) string { return "" })
	w.file.set(name, "")
	if on {
		w.file.set(name, "true")
	}
}
