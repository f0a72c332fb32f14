package checks_test

import (
	"os"
	"os/exec"
	"regexp"
	"testing"
)

// Some of these commands rewrite files or run for minutes. So each test binary only lists what
// it would run, which still tries the packages, the flags and the names of tests.
func TestContributingCommandsAreAccepted(t *testing.T) {
	page, err := os.ReadFile(top + "/CONTRIBUTING.md")
	if err != nil {
		t.Fatal(err)
	}
	commands := regexp.MustCompile("(?m)^\\|.*`((?:\\w+=\\w+ )?go test [^`]*)`").FindAllSubmatch(page, -1)
	if len(commands) == 0 {
		t.Fatal("found no command")
	}
	selected := regexp.MustCompile(`-run (\w+)`)
	for _, match := range commands {
		command, names := string(match[1]), "."
		if run := selected.FindStringSubmatch(command); run != nil {
			names = run[1]
		}
		shell := exec.Command("bash", "-c", command+" -test.list "+names)
		shell.Dir = top
		if output, err := shell.CombinedOutput(); err != nil || !regexp.MustCompile(`(?m)^(Test|Fuzz)`).Match(output) {
			t.Errorf("%s lists no test: %v\n%s", command, err, output)
		}
	}
}
