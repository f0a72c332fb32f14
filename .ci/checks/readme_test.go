package checks_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// blocks returns a page's fenced blocks in a language.
func blocks(t *testing.T, page, language string) (all []string) {
	t.Helper()
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(read(t, top+"/"+page), -1) {
		all = append(all, match[1])
	}
	if len(all) == 0 {
		t.Fatalf("%s has no %s block", page, language)
	}
	return all
}

func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	var messages strings.Builder
	command := exec.Command(name, args...)
	command.Dir, command.Stderr = top, &messages
	output, err := command.Output()
	if err != nil || len(output) == 0 {
		t.Errorf("%v printed %q: %v\n%s", args, output, err, &messages)
	}
	return string(output)
}

// Each of these pages opens with a program, which shows what it prints in comments after
// its calls of Println.
func TestProgramsInTheDocsPrintWhatTheySay(t *testing.T) {
	for _, page := range []string{"README.md", "docs/variants.md", "docs/variant-generating.md", "docs/variant-games.md"} {
		program := blocks(t, page, "go")[0]
		var want string
		for _, match := range regexp.MustCompile(`Println\(.*\)\s*// (.*\n)`).FindAllStringSubmatch(program, -1) {
			want += match[1]
		}
		path := filepath.Join(t.TempDir(), "main.go")
		if err := os.WriteFile(path, []byte(program), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := run(t, "go", "run", path); got != want {
			t.Errorf("the program prints\n%sbut says\n%s", got, want)
		}
	}
}

func TestReadmeCommandsRun(t *testing.T) {
	// These need another folder, or would repeat all the tests. The scripts have
	// them word for word.
	scripts := read(t, "../run") + read(t, "../install")
	for line := range strings.Lines(strings.Join(blocks(t, "README.md", "sh"), "")) {
		command, _, _ := strings.Cut(line, " #")
		if command = strings.TrimSpace(command); strings.HasPrefix(command, "go run ") {
			run(t, "bash", "-o", "pipefail", "-c", command)
		} else if !strings.Contains(scripts, command) {
			t.Errorf("nothing runs %q", command)
		}
	}
}

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	pages, err := filepath.Glob(top + "/docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range append(pages, top+"/README.md", top+"/CONTRIBUTING.md") {
		for _, match := range regexp.MustCompile(`\]\(([\w./-]+)(#[\w-]+)?\)`).FindAllStringSubmatch(read(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
