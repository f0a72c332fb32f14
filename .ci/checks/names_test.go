package checks_test

// This file looks up the names in the manual's prose, which no example runs.

import (
	"go/types"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// found returns the first group of each match.
func found(pattern, text string) (all []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		all = append(all, match[1])
	}
	return all
}

func TestQualifiedNamesExist(t *testing.T) {
	scopes := map[string]*types.Scope{}
	for _, p := range load(t, packages.NeedTypes) {
		if isPublic(p.PkgPath) {
			scopes[p.Name] = p.Types.Scope()
		}
	}
	for _, p := range manual(t) {
		for _, qualified := range found(`\b([a-z]+\.[A-Z]\w*)`, strings.Join(codeSpan.FindAllString(p.prose, -1), " ")) {
			pkg, name, _ := strings.Cut(qualified, ".")
			if scopes[pkg] != nil && scopes[pkg].Lookup(name) == nil {
				t.Errorf("%s names %s, which does not exist", p.name, qualified)
			}
		}
	}
}

// The help defines the flags. The manual has a place for each verb, and no flag of its own.
func TestVerbsAndFlagsAreThoseOfTheHelp(t *testing.T) {
	w := newWorkshop(t)
	help := func(words ...string) string {
		text, err := exec.Command(path.Join(w.bin, "sudoku"), words...).Output()
		if err != nil {
			t.Fatalf("sudoku %v: %v", words, err)
		}
		return string(text)
	}
	_, verbs, _ := strings.Cut(help("help"), "\nVerbs:\n")
	verbs, _, _ = strings.Cut(verbs, "\n  help ")
	reference := readPage(t, "docs/command.md").prose
	var flags []string
	for _, verb := range found(`(?m)^  (\w+)`, verbs) {
		flags = append(flags, found(`(?m)^  (-[a-z-]+)`, help("help", verb))...)
		if !strings.Contains(reference, "`"+verb+"`") {
			t.Errorf("docs/command.md lacks the verb %s", verb)
		}
	}
	ofTheCommand := regexp.MustCompile("^`(-|sudoku |(" + strings.Join(found(`(?m)^  (\w+)`, verbs), "|") + ") )")
	for _, p := range manual(t) {
		if p.name == "docs/performance.md" || p.name == "docs/architecture.md" { // theirs are other tools' flags
			continue
		}
		for _, span := range codeSpan.FindAllString(p.prose, -1) {
			for _, name := range found("[` ](-[a-z][a-z-]*)", span) {
				if ofTheCommand.MatchString(span) && !slices.Contains(flags, name) {
					t.Errorf("%s names the flag %s, which no verb has", p.name, name)
				}
			}
		}
	}
}

func TestMeasurementsExist(t *testing.T) {
	var functions []string
	for _, name := range filesUnder(t, ".", "_test.go") {
		functions = append(functions, found(`(?m)^func ((?:Test|Benchmark|Fuzz)\w+)`, read(t, path.Join(top, name)))...)
	}
	for _, name := range filesUnder(t, ".", ".md") {
		for _, argument := range found("-(?:run|bench) ('[^']+'|[^\\s`]+)", read(t, path.Join(top, name))) {
			pattern, _, _ := strings.Cut(strings.Trim(argument, "'"), "/")
			selects, err := regexp.Compile(pattern)
			if pattern != "^$" && (err != nil || !slices.ContainsFunc(functions, selects.MatchString)) {
				t.Errorf("%s runs %s, which selects no test or benchmark", name, argument)
			}
		}
	}
}
