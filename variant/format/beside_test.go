package format_test

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/testkit/sudokutest"
	"github.com/sudoku/sudoku/parse"
	"github.com/sudoku/sudoku/variant"
	"github.com/sudoku/sudoku/variant/format"
	"github.com/sudoku/sudoku/variant/format/internal/lzstring"
	"pgregory.net/rapid"
)

// A file either gives its solution, or an error that names the cause.
func TestVariantsAsPeopleSaveThem(t *testing.T) {
	for _, line := range slices.Collect(strings.Lines(file(t, "testdata/variants/INDEX.tsv")))[1:] {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		name, cause := fields[0], fields[2]
		size, _ := strconv.Atoi(fields[1])
		t.Run(name, func(t *testing.T) {
			path := "testdata/variants/" + name
			var solutions []string
			var errs error
			for p, err := range sized(strings.NewReader(file(t, path)), size).All() {
				if err == nil {
					var solution variant.Grid
					solution, err = variant.Solve(t.Context(), p)
					solutions = append(solutions, solution.String())
				}
				errs = errors.Join(errs, err)
			}
			if cause == "-" {
				same(t, nil, errs)
				same(t, strings.Fields(file(t, strings.TrimSuffix(path, filepath.Ext(path))+".want")), solutions)
			} else if errs == nil || !strings.Contains(errs.Error(), cause) {
				t.Errorf("got %v, want an error that names %q", errs, cause)
			}
		})
	}
}

// outcomes sums up each puzzle of a text in a word.
func outcomes(r *format.Reader) (words []string) {
	for p, err := range r.All() {
		switch {
		case err != nil:
			words = append(words, "refused")
		case len(p.Unread) > 0:
			words = append(words, "unread")
		case p.Regions != nil:
			words = append(words, "jigsaw")
		default:
			words = append(words, "plain")
		}
	}
	return words
}

// draftOf returns a grid with many solutions.
func draftOf(size int) string { return "12" + strings.Repeat(".", size*size-2) }

// containers hold a grid G beside a value V that is named K.
var containers = []string{
	`{"puzzle":"G","K":V}`, `{"K":V,"sudoku":"G"}`, `{"givens":"G","K":V}`, `{"K":V,"puzzles":["G"]}`,
	`{"levels":[{"grid":"G"}],"K":V}`, `{"puzzle":{"grid":"G","K":V}}`, `{"grid":"G","options":{"K":V}}`,
	`{"data":{"board":"G"},"K":V}`, `{"saved":{"puzzle":"G","K":V}}`, "7\t" + `{"puzzle":"G","K":V}`,
	"{\n \"problem\": \"G\",\n \"K\": V\n}", `{puzzle: 'G', K: V}`,
	"puzzle;K\nG;V", "K\tgrid\nV\tG", "| grid | K |\n|---|---|\n| G | V |",
	`<?xml version="1.0"?><game grid="G" K='V'/>`, `<?xml version="1.0"?><game><grid>G</grid><K>V</K></game>`,
	"G\nK = V", "K: V\nG\n",
}

func TestWhatStandsBesideAGridWeighsTheSameEverywhere(t *testing.T) {
	for outcome, members := range map[string][]string{
		"plain":   {`id=7`, `cages=[]`, `diagonal=false`, `symmetry="diagonal"`, `variant="classic"`, `even=40`, `notes=[3,5]`},
		"unread":  {`mystery=true`, `dots=[[11,12]]`, `shaded=["r1c1","r2c2"]`, `variant="miracle"`},
		"refused": {`arrow=[[11,12]]`, `thermos=[[11,12]]`, `killerCages=[{"sum":13}]`, `diagonals=true`, `variant="diagonal"`, `type="Killer"`},
	} {
		for _, member := range members {
			key, value, _ := strings.Cut(member, "=")
			for _, container := range containers {
				value := value
				if !strings.Contains(container, "{") {
					value = strings.Trim(value, `"`)
				}
				for _, size := range []int{4, 9, 16} {
					text := strings.NewReplacer("G", draftOf(size), "K", key, "V", value).Replace(container)
					r := sized(strings.NewReader(text), size)
					if got := outcomes(r); !slices.Equal(got, []string{outcome}) {
						t.Errorf("size %d: %s gave %v, want %s", size, strings.NewReplacer("K", key, "V", value).Replace(container), got, outcome)
					}
					r = sized(strings.NewReader(text), size)
					r.IgnoreUnread = true
					if got := outcomes(r); !slices.Equal(got, []string{strings.Replace(outcome, "unread", "plain", 1)}) {
						t.Errorf("size %d: %.80s gave %v under IgnoreUnread", size, text, got)
					}
				}
			}
		}
	}
}

// Package parse has nowhere to put what is unread, so there the grid is the witness.
func TestParseTakesOnlyAProperPuzzleBesideWhatIsUnread(t *testing.T) {
	for _, container := range containers {
		fill := func(cells string) string {
			return strings.NewReplacer("G", cells, "K", "dots", "V", "[[11,12]]").Replace(container)
		}
		if _, err := parse.Grid(fill(classic)); err != nil {
			t.Errorf("%s: %v", container, err)
		}
		var refusal *sudoku.OptionError
		if _, err := parse.Grid(fill(draftOf(9))); !errors.As(err, &refusal) || !strings.Contains(refusal.Reason, "may be a rule") {
			t.Errorf("%s with a draft: %v", container, err)
		}
		r := parse.NewReader(strings.NewReader(fill(draftOf(9))))
		r.IgnoreUnread = true
		for _, err := range r.All() {
			same(t, nil, err)
		}
	}
}

func TestFreeTextRoundAGrid(t *testing.T) {
	rows := func(cells, after string) (text string) {
		for row := range slices.Chunk([]byte(cells), 9) {
			text += string(row) + after + "\n"
		}
		return text
	}
	cages := "aabbccdde" + "ffgghhiie" + "jjkkllmmn" + "ooppqqrrn" + "ssttuuvvw" + "xxyyzzAAw" + "BBCCDDEEF" + "GGHHIIJJF" + "KKLLMMNNN"
	link := strings.TrimSpace(write(t, format.Link, small))
	fill := strings.NewReplacer("§", draftOf(9), "¶", classic, "£", link)
	for text, want := range map[string]string{
		"Sudoku X\nGrid 1\n§\nGrid 2\n§":                             "unread unread",
		"Killer\n¶\n§":                                               "plain unread",
		"# Diagonal sudoku\n§":                                       "unread",
		"# diagonal symmetry\n§":                                     "plain",
		"§ windoku\n§":                                               "unread plain",
		"Diagonal: §":                                                "refused",
		"§\nCages":                                                   "unread",
		"§\n15: r1c1 r1c2":                                           "unread",
		"§\nIs r4c7 a 5?":                                            "plain",
		"Type: classic\n¶\nType: killer\n§":                          "plain unread",
		"[Puzzle]\n" + rows(classic, "") + "[Cages]":                 "refused",
		"§\n" + cages:                                                "refused",
		rows(classic, "") + "\n" + rows(cages, ""):                   "refused",
		rows(draftOf(9), "  aabbccdde"):                              "unread",
		`{"classic":["¶"],"killer":["§"]}`:                           "refused",
		`{"puzzle":"§","url":"£"}`:                                   "unread",
		`{"type":"killer","link":"£"}`:                               "plain",
		"--- Killer ---\n§":                                          "unread",
		"§\nconstraints:\n  - diagonal":                              "unread",
		"§\ndiagonal   = true":                                       "refused",
		"§\ncage 15 A1 A2":                                           "unread",
		"§\narrow 1,1 1,2":                                           "unread",
		"§\nA3 > A4":                                                 "unread",
		"§\n<cage sum=\"3\">0 1</cage>":                              "unread",
		"Cells a knight’s move apart differ.\n§":                     "unread",
		"§,diagonal,hard\n§,easy\n¶,diagonal":                        "unread plain plain",
		`solve("§", diagonal=True)`:                                  "unread",
		`<sudoku type="diagonal">§</sudoku>`:                         "unread",
		`<?xml version="1.0"?><a><b>§</b><diagonal/></a>`:            "unread",
		`<?xml version="1.0"?><a><b>§</b><cages/></a>`:               "plain",
		"Skyscraper: ¶\nSkyscraper: 1 in r1c6,r5c9":                  "plain",
		"puzzle,url\nMy first,£":                                     "plain",
		"£,https://puzz.link/p?sudoku/4/4/1u":                        "refused",
		"[£](£)":                                                     "plain",
		"Killer\n£":                                                  "plain",
		"https://example.org/daily\n¶":                               "plain",
		"https://example.org/7\n£\nb https://example.org/8":          "refused plain refused",
		"https://example.org/#" + strings.Repeat("Zm9v", 40) + "\n¶": "refused plain",
	} {
		for _, text := range []string{text, text + "\n"} {
			if got := strings.Join(outcomes(sized(strings.NewReader(fill.Replace(text)), 0)), " "); got != want {
				t.Errorf("%.200q gave %s, want %s", text, got, want)
			}
		}
	}
	same(t, []string{"unread"}, outcomes(sized(strings.NewReader("1 < . . .\n. . . .\n. . > . .\n. . . ."), 4)))
}

func TestRegionsThatOnlyWallsOrOneStringShow(t *testing.T) {
	same(t, []string{"unread"}, outcomes(sized(strings.NewReader("| 1 . | . . |\n| . | . . | . |\n| . . . | . |\n| . . | . . |"), 4)))
	for _, size := range []int{6, 9} {
		var rows []string
		for row := range slices.Chunk(snakes(size, 1), size) {
			var letters []byte
			for _, label := range row {
				letters = append(letters, byte('a'+label))
			}
			rows = append(rows, string(letters))
		}
		const record = `{"puzzle":%q,"zones":%q}`
		want := readOne(t, fmt.Sprintf(record, draftOf(size), strings.Join(rows, "")), size).Regions
		same(t, size, len(want))
		for _, mark := range []string{"/", " ", "|", ","} {
			same(t, want, readOne(t, fmt.Sprintf(record, draftOf(size), strings.Join(rows, mark)), size).Regions)
		}
	}
}

func TestARuleInWordsAloneTravelsInALink(t *testing.T) {
	p := readPuzzle(t, fpuzzle(`"ruleset":"Cells a knight's move apart differ."`))
	again := readPuzzle(t, write(t, format.Link, p))
	same(t, p.Description, again.Description)
	same(t, []string{"the rule in the description: anti-knight"}, again.Unread)
}

func TestBoxesThatAFileShowsOrNames(t *testing.T) {
	tall := at("r1c1 r1c2 r2c1 r2c2 r3c1 r3c2")
	band := strings.Repeat(". . | . . | . .\n", 3)
	for _, text := range []string{
		`{"puzzle":"` + draftOf(6) + `","boxWidth":2}`, "box_rows,puzzle\n3," + draftOf(6),
		"1" + band[1:] + "----+-----+----\n" + band, "1" + band[1:] + "\n" + band,
	} {
		same(t, tall, readOne(t, text, 6).Regions[0])
	}
	same(t, nil, readOne(t, `{"puzzle":"`+draftOf(6)+`","boxWidth":3,"boxHeight":2}`, 6).Regions)
	_ = refused(t, `{"puzzle":"`+draftOf(6)+`","boxWidth":4}`, 6, 1, "boxWidth")
}

// snakes returns a map whose regions are stretches of one path that winds through the rows.
func snakes(size, shift int) []int {
	labels := make([]int, size*size)
	for i := range labels {
		row, column := i/size, i%size
		if row%2 == 1 {
			column = size - 1 - column
		}
		labels[row*size+column] = (i + shift) / size % size
	}
	return labels
}

// spell writes a symbol for each cell in one of the ways of a container.
func spell(symbols []string, size int, shape string) string {
	join := func(within, between string) string {
		var rows []string
		for row := range slices.Chunk(symbols, size) {
			rows = append(rows, strings.Join(row, within))
		}
		return strings.Join(rows, between)
	}
	return map[string]string{
		"word": join("", ""), "rows": join("", "\n"), "spaced": join(" ", "\n"), "string": `"` + join("", "") + `"`,
		"strings": `["` + join("", `","`) + `"]`, "lists": `[["` + join(`","`, `"],["`) + `"]]`, "list": `["` + join(`","`, `","`) + `"]`,
	}[shape]
}

func TestAMapGivesItsGridTheRegions(t *testing.T) {
	inText, inJSON := []string{"word", "rows", "spaced"}, []string{"string", "strings", "lists", "list"}
	shapes := map[string][]string{
		"G\n\nM\n": inText, "M\n\nG\n": inText, "Jigsaw 7\nG\nRegions:\nM": inText, "G M": {"word"}, "GM": {"word"},
		"regions,puzzle\nM,G": {"word"}, `{"problem":G,"areas":M}`: inJSON, `{"type":"jigsaw","map":M,"grid":G}`: inJSON,
		`{"puzzles":[G],"meta":{"regions":M}}`: inJSON, "board = G\nregions = M": {"strings", "lists"},
		`<?xml version="1.0"?><a><regions>M</regions><grid>G</grid></a>`: inText,
	}
	sudokutest.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{4, 6, 8, 9, 12, 16}).Draw(t, "size")
		container := rapid.SampledFrom(slices.Sorted(maps.Keys(shapes))).Draw(t, "container")
		shape := rapid.SampledFrom(shapes[container]).Draw(t, "shape")
		alphabet := rapid.SampledFrom([]string{"123456789ABCDEFG", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP", "abcdefghijklmnop"}).Draw(t, "labels")
		var text string
		var want []variant.Puzzle
		for range rapid.IntRange(1, 3).Draw(t, "puzzles") {
			labels := snakes(size, rapid.IntRange(1, size-1).Draw(t, "shift"))
			p, symbols := variant.Puzzle{Givens: grid(draftOf(size)), Regions: make([][]variant.Cell, size)}, []string{}
			for i, label := range labels {
				p.Regions[label] = append(p.Regions[label], variant.Cell{Row: i / size, Col: i % size})
				symbols = append(symbols, alphabet[label:label+1])
			}
			slices.SortFunc(p.Regions, func(a, b []variant.Cell) int { return (a[0].Row-b[0].Row)*size + a[0].Col - b[0].Col })
			givens := spell(strings.Split(draftOf(size), ""), size, shape)
			text += strings.NewReplacer("G", givens, "M", spell(symbols, size, shape)).Replace(container) + "\n\n"
			want = append(want, p)
		}
		same(t, want, readAll(t, text, size))
	})
}

// A map that comes late is never given to the wrong grid, and a draft in rows waits for it.
func TestAMapInASlowPipe(t *testing.T) {
	var symbols []string
	for _, label := range snakes(9, 2) {
		symbols = append(symbols, fmt.Sprint(label+1))
	}
	read := func(parts ...string) []string {
		var readers []io.Reader
		for _, part := range parts {
			readers = append(readers, strings.NewReader(part+"\n"))
		}
		return outcomes(format.NewReader(io.MultiReader(readers...)))
	}
	word := spell(symbols, 9, "word")
	same(t, []string{"plain", "refused", "jigsaw"}, read(draftOf(9), word, draftOf(9), word))
	rows := spell(strings.Split(draftOf(9), ""), 9, "rows") + "\n\n" + spell(symbols, 9, "rows")
	same(t, []string{"jigsaw"}, outcomes(format.NewReader(iotest.OneByteReader(strings.NewReader(rows)))))
	same(t, []string{"jigsaw", "unread"}, read(word+"\n"+draftOf(9)+"\n"+draftOf(9)))
}

func TestARuleAfterMorePuzzlesThanAreHeldIsAnError(t *testing.T) {
	text := `{"puzzles":[` + strings.Repeat(`"`+classic+`",`, 1500) + `],"variant":"diagonal"}`
	if got := outcomes(sized(strings.NewReader(text), 0)); got[len(got)-1] != "refused" {
		t.Errorf("the last of %d is %s", len(got), got[len(got)-1])
	}
}

func TestAGridThatLooksLikeAMapComesBack(t *testing.T) {
	for _, size := range []int{4, 9} {
		digits := snakes(size, 1)
		for i := range digits {
			digits[i]++
		}
		givens, _ := variant.NewGrid(size, digits...)
		want := []variant.Puzzle{{Givens: grid(draftOf(size))}, {Givens: givens}}
		for _, form := range []format.Form{format.Line, format.Block} {
			same(t, want, readAll(t, write(t, form, want...), size))
		}
	}
}

func TestARuleThatOnlyTheDescriptionHasIsUnread(t *testing.T) {
	empty := strings.Repeat(".", 81)
	grid := "[" + strings.Repeat("[{},{},{},{},{},{},{},{},{}],", 8) + "[{},{},{},{},{},{},{},{},{}]]"
	for _, c := range []struct{ words, kind, want string }{
		{"Normal rules. Anti-Knight rules apply.", "antiknight", "anti-knight"},
		{"Cells a king’s move apart differ", "antiking", "anti-king"},
		{"Disjoint groups", "disjointgroups", "disjoint groups"},
		{"This is a non-consecutive Sudoku", "nonconsecutive", "non-consecutive"},
		{"All dots are given.", "negativeratio", "all dots given"},
		{"All Xs and Vs are given.", "negativexv", "all X and V given"},
		{"Not all dots are given. For the knights of the round table.", "antiknight", ""},
	} {
		var want []string
		if c.want != "" {
			want = []string{"the rule in the description: " + c.want}
		}
		for text, want := range map[string][]string{
			fmt.Sprintf(`{"givens":%q,"description":%q}`, empty, c.words):                               want,
			fmt.Sprintf(`{"size":9,"grid":%s,"ruleset":%q}`, grid, c.words):                             want,
			fmt.Sprintf(`{"givens":%q,"description":%q,"rules":[{"kind":%q}]}`, empty, c.words, c.kind): nil,
		} {
			for p, err := range format.NewReader(strings.NewReader(text)).All() {
				same(t, nil, err)
				same(t, want, p.Unread)
			}
			if _, err := parse.Grid(text); !strings.Contains(text, `"rules"`) && errors.Is(err, sudoku.ErrOption) != (want != nil) {
				t.Errorf("parse gives %v for %q", err, c.words)
			}
		}
	}
}

func TestHugeListsOfRulesNameTheLimitButHugeCollectionsAreRead(t *testing.T) {
	empty := strings.Repeat(".", 81)
	huge := func(item string, bytes int) string { return strings.Repeat(item+",", bytes/len(item)) + item }
	for _, text := range []string{
		`{"rules":[` + huge("{}", 5<<20) + `],"givens":"` + empty + `"}`,
		`{"killercage":[` + huge("{}", 5<<20) + `],"grid":[[{}]]}`,
		`{"formatVersion":"1.5.0","puzzle":{"cells":[` + huge("{}", 5<<20) + `]}}`,
		`{"grid":[[{}]],` + huge(`"key":1`, 1<<20) + `}`,
		`{"grid":[[{}]],"line":[` + huge("{}", 12<<20) + `]}`,
	} {
		var errs error
		for _, err := range format.NewReader(strings.NewReader(text)).All() {
			errs = errors.Join(errs, err)
		}
		if errs == nil || !strings.Contains(errs.Error(), "the limit of") {
			t.Errorf("%.30s gives %v", text, errs)
		}
	}
	puzzle := fmt.Sprintf(`{"givens":%q,"rules":[{"kind":"antiking"}],"title":%q}`, empty, strings.Repeat("a", 100<<10))
	same(t, 31, len(outcomes(format.NewReader(strings.NewReader(`{"killer":[`+strings.Repeat(puzzle+",", 30)+puzzle+`]}`)))))
}

// Lines with nothing but cells take a fast path, on which they must still bear on each other.
func TestPlainLinesReadAsTheyDoWithAComment(t *testing.T) {
	const boxes = "111222333111222333111222333444555666444555666444555666777888999777888999777888999"
	solution, err := sudoku.Solve(t.Context(), sudokutest.Grid(t, classic))
	same(t, nil, err)
	kinds := []string{classic, solution.String(), draftOf(9), "3" + draftOf(9)[1:], "11112233311222233" + boxes[17:]}
	read := func(text string) (all []string) {
		r := format.NewReader(strings.NewReader(text))
		for p, err := range r.All() {
			all = append(all, fmt.Sprint(r.Line(), p.Givens, p.Regions, p.Unread, err))
		}
		return all
	}
	sudokutest.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOfN(rapid.SampledFrom(kinds), 1, 80).Draw(t, "lines")
		count := rapid.SampledFrom([]string{"", fmt.Sprintln(len(lines))}).Draw(t, "count")
		same(t, read(count+strings.Join(lines, " # a\n")+" # a\n"), read(count+strings.Join(lines, "\n")+"\n"))
	})
}

func TestANoteBetweenTwoDraftsGoesToBoth(t *testing.T) {
	text := draftOf(9) + "\ndots = [[11,12]]\n3" + draftOf(9)[1:] + "\n"
	same(t, []string{"unread", "unread"}, outcomes(format.NewReader(strings.NewReader(text))))
}

func TestAMapOfRegionsSettlesNoOtherRule(t *testing.T) {
	text := `{"puzzle":"` + draftOf(4) + `","regions":"AAABCABBCCDBCDDD","dots":[[11,12]]}`
	same(t, []string{"unread"}, outcomes(sized(strings.NewReader(text), 4)))
}

func TestALinkTellsWhatTheColoursOfItsLinesMean(t *testing.T) {
	file := `{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"renban":[{"lines":[["R1C1","R1C2"]]}]}`
	for p, err := range format.NewReader(strings.NewReader(file)).All() {
		same(t, nil, err)
		var link strings.Builder
		same(t, nil, format.NewWriter(&link, format.FPuzzlesLink).Write(p))
		_, payload, _ := strings.Cut(strings.TrimSpace(link.String()), "load=")
		if text, _, err := lzstring.Unpack(payload, 1<<20); err != nil || !strings.Contains(text, "A pink line") {
			t.Errorf("the link has %s, %v", text, err)
		}
	}
}
