package scan

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/sudoku/sudoku/internal/scan/ascii"
)

// A Signature names a form that describes itself, and so needs no guess. To read a new one,
// add an entry to a table here, and a decoder to the caller's.
type Signature uint8

// The signatures.
const (
	Bare Signature = iota // none: a grid reader has read the cells

	HoDoKu       // the cells, and the candidates that are struck
	OpenSudoku   // the fields
	SudokuWiki   // the letter of the kind, and the board
	Solo         // the boxes' height and width, the flags, and the lists
	LongKiller   // "d" if it has diagonals, and the numbers
	ShortKiller  // the characters
	PencilMarks  // nine places for each cell
	PadLink      // the payload, as for the next three
	FPuzzlesLink // at f-puzzles.com
	MakerLink    // of Sudoku Maker
	PuzzLink     // of puzz.link
	ForeignLink  // of a kind that is refused by name

	FPuzzles // a JSON object, as are the next two
	Maker    // of Sudoku Maker
	Variant  // of package variant
)

// A Form is a part of a line with a Signature. Its Parts are as the signature's comment says.
type Form struct {
	Signature Signature
	Name      string // for a message
	Parts     []string
}

// A textSignature is how a form shows within a line, a CSV field, a JSON string or an XML value.
type textSignature struct {
	signature Signature
	name      string
	markers   []string // one is in every match; they spare other lines the pattern
	pattern   *regexp.Regexp

	// The pattern of a link is sought only round its markers, since a payload may have a
	// megabyte. The payload is all that follows, and the first submatch.
	isLink  bool
	refusal string                    // of a ForeignLink: what follows its name in the error
	accept  func(parts []string) bool // may still turn a match down
}

const (
	holdsAPicture = "holds a picture, not rules; use the puzzle's f-puzzles link"
	isNotRead     = "is not read; use the puzzle's f-puzzles or Sudoku Maker link"
	isOnAServer   = "names a puzzle on a server, and does not hold it; use the long link, which has fpuz or ?load="
)

func link(signature Signature, name, pattern string, markers ...string) textSignature {
	return textSignature{signature: signature, name: name, markers: markers, pattern: regexp.MustCompile(pattern), isLink: true}
}

func foreignLink(name, refusal, pattern string, markers ...string) textSignature {
	s := link(ForeignLink, name, pattern, markers...)
	s.refusal = refusal
	return s
}

// textSignatures are in the order of the tests, since several kinds of link pack their JSON alike.
var textSignatures = []textSignature{
	foreignLink("SudokuPad link (scl, ctc or scf)", holdsAPicture,
		`\b(?:scl|ctc)N4I|(?:sudokupad|cryptic)[\w.]*/(?:sudoku/)?(?:\?puzzleid=)?(?:scl|ctc|scf)\S{20}`, "scl", "ctc", "scf"),
	foreignLink("Penpa link", holdsAPicture, `/penpa(?:-edit)?/\S*[#?&]p=|[#?]m=(?:edit|solve)&p=`, "penpa", "m=edit", "m=solve"),
	foreignLink("Sudoku Studio link", isNotRead, `(?i:sudokustudio)\S*\?b=|\?b=N4Ig`, "?b="),
	link(MakerLink, "Sudoku Maker link", `sudokumaker\.app\S*?puzzle(?:=|%3[Dd])`, "sudokumaker."),
	link(FPuzzlesLink, "f-puzzles link", `f-puzzles\.com\S*?(?:[?&]|%3[Ff])load(?:=|%3[Dd])`, "f-puzzles.com"),
	link(PadLink, "SudokuPad link", `(?:[/=]|%2[Ff])fpuz(?:zles)?([\w+/%]{8})`, "fpuz"),
	link(PadLink, "packed puzzle", `(?:\b|fpuz(?:zles)?|%3[Dd])(N4Ig)`, "N4Ig"),
	link(PuzzLink, "puzz.link URL", `\?(?:\w+=\w*&)*sudoku(?:_edit|_play)?/`, "sudoku/", "sudoku_"),
	foreignLink("puzz.link URL", "is of another genre than sudoku",
		`(?:puzz\.link|pzv\.jp|pzplus\.[\w.]+|pzprxs\.[\w.]+)/p(?:\.html)?\?\S*/\d`, "puzz.link/", "pzv.jp/", "pzplus.", "pzprxs."),
	foreignLink("constraint string of the Interactive Sudoku Solver (ISS)", isNotRead,
		`\.\w*(?:~\w+)*~R\d+C\d+|Sudoku-Solver/\?q=`, "~R", "-Solver/?q="),

	// With other text on its line, such an address may be the credit beside a puzzle.
	foreignLink("short link", isOnAServer,
		`^\s*(?:https?://)?[\w.-]*(?:(?:sudokupad|cracking-?the-?cryptic|f-puzzles)\.[\w.]+|tinyurl\.com)/\S+\s*$`,
		"sudokupad.", "cryptic.", "f-puzzles.com", "tinyurl.com"),

	{
		signature: HoDoKu, name: "HoDoKu line", markers: []string{":"},
		pattern: regexp.MustCompile(`(?:^|\s):[^:]*:[^:]*:((?:\+?[0-9.]){81}): *([1-9]{3}(?: +[1-9]{3})*)`),
	},
	{
		signature: OpenSudoku, name: "OpenSudoku game", markers: []string{"version: ", "|0|", "|1|"},
		pattern: regexp.MustCompile(`(?s)^(?:version: \d+\s*(.*\|.*)|((?:\d\|[-\d,]+\|[01]\|){81}))\s*$`),
	},
	{
		signature: LongKiller, name: "killer string", markers: []string{":k:", ":K:"},
		pattern: regexp.MustCompile(`(?i)\dx\d:(d?):k:(\d[\w:]*)`),
	},
	{
		signature: ShortKiller, name: "killer string", markers: []string{"<", ">", "^", "`"}, accept: hasManyArrows,
		pattern: regexp.MustCompile("([0-9A-Za-j<>^v`',.]{60,})"),
	},
	{
		signature: Solo, name: "Solo id", markers: []string{":"}, accept: isSoloID,
		pattern: regexp.MustCompile(`\b(\d\d?)(?:x(\d\d?))?((?:[jxka]|r\d|md?\d|d[tbiaeu])*):([0-9a-z_]+(?:,[0-9a-z_]+)*)\.?(?:$|[^\w.])`),
	},
	{
		signature: SudokuWiki, name: "SudokuWiki board", markers: []string{"9B"},
		pattern: regexp.MustCompile(`\b([SXJK])9B([0-9a-z]{40,})`),
	},
}

var arrows = ascii.SetOf("<>^v`")

// hasManyArrows tells a short killer string from a slip of the finger, and from a rule.
func hasManyArrows(parts []string) bool {
	n := ascii.Count([]byte(parts[0]), arrows.Has)
	return n >= 9 && n < len(parts[0])
}

// soloClues tells an id from a label before a title, or before a line of cells.
var soloClues = regexp.MustCompile(`^[^,]*(\d[a-wyz]|[a-wyz]\d)|^(z*[a-z]|(\d\d?_)+\d\d?)(,|$)`)

func isSoloID(parts []string) bool {
	isTime := parts[1]+parts[2] == "" && !slices.Contains([]byte(parts[3]), '_') // as in "3:30pm"
	return !isTime && soloClues.MatchString(parts[3])
}

// match returns the form if text has it.
func (s *textSignature) match(text []byte) (form Form, ok bool) {
	const reach, mostTries = 200, 100
	for _, marker := range s.markers {
		for tries, from := 0, 0; tries < mostTries; tries++ {
			at := bytes.Index(text[from:], []byte(marker))
			if at < 0 {
				break
			}
			if !s.isLink {
				return s.matchWhole(text)
			}
			from += at + len(marker)
			start := max(0, from-reach)
			if found := s.pattern.FindSubmatchIndex(text[start:min(from+reach, len(text))]); found != nil {
				payload := found[1]
				if len(found) > 2 {
					payload = found[2]
				}
				return Form{s.signature, s.name, []string{string(text[start+payload:])}}, true
			}
		}
	}
	return Form{}, false
}

func (s *textSignature) matchWhole(text []byte) (form Form, ok bool) {
	match := s.pattern.FindSubmatch(text)
	if match == nil {
		return Form{}, false
	}
	form = Form{Signature: s.signature, Name: s.name}
	for _, part := range match[1:] {
		form.Parts = append(form.Parts, string(part))
	}
	return form, s.accept == nil || s.accept(form.Parts)
}

// signatureChars has a character of each marker, but none of an id in hex or a rating.
var signatureChars = ascii.SetOf(":|<>^`~?sptzlNB")

// rowChars are those of a grid's row, bare or framed, and are not enough for a form of that length.
var rowChars = ascii.SetOf("0123456789.?_*-+ \t|")

func formIn(text []byte) (Form, *textSignature) {
	if signatureChars.AnyIn(text) && (len(text) > 81 || ascii.Count(text, rowChars.Has) < len(text)) {
		for i := range textSignatures {
			if form, ok := textSignatures[i].match(text); ok {
				return form, &textSignatures[i]
			}
		}
	}
	return Form{}, nil
}

// A link also ends at the marks of a list, which other forms may have within them.
var wordEndsOfForms, wordEndsOfLinks = ascii.SetOf(" \t\";"), ascii.SetOf(" \t\";,|'<>()[]")

// signedText returns the find of a line or a value that has a signature. It claims the
// whole text, which may give the puzzle in several forms.
func signedText(l *Line) (f Find, ok bool) {
	form, entry := formIn(l.Text)
	if entry == nil {
		return Find{}, false
	}
	f = Find{Signature: form.Signature, Text: string(l.raw), Line: l.Start.Line}
	if entry.refusal != "" {
		f.Err, f.Vague = OnLine(f.Line).Errorf("this %s %s", entry.name, entry.refusal), entry.refusal == isOnAServer
	}
	ends := wordEndsOfForms
	if entry.isLink {
		ends = wordEndsOfLinks
	}
	for rest := l.Text; ends.AnyIn(l.Text) && len(rest) > 0 && len(f.Forms) < mostNotes; {
		end := ends.Index(rest)
		if form, entry := formIn(rest[:end]); entry != nil && entry.refusal == "" {
			f.Forms = append(f.Forms, form)
		}
		rest = rest[min(end+1, len(rest)):]
	}
	if len(f.Forms) < 2 { // a single payload may have spaces for its plus signs
		f.Forms = []Form{form}
	}
	return f, true
}

func (f *Find) isLink() bool {
	return slices.Contains([]Signature{PadLink, FPuzzlesLink, MakerLink, PuzzLink, ForeignLink}, f.Signature)
}

// statesRules reports whether f tells all its rules itself. Package variant's JSON with
// nothing but givens is as bare as any grid.
func (f *Find) statesRules() bool {
	if f.Signature == Variant {
		return slices.ContainsFunc(f.Members, func(m Member) bool { return m.Key == "rules" || m.Key == "regions" })
	}
	return f.Signature != Bare && f.Signature != HoDoKu && f.Signature != OpenSudoku && f.Signature != SudokuWiki
}
