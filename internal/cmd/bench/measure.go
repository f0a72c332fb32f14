//go:build linux

package main

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// leastTime is how long each measurement of our own code runs.
const leastTime = 300 * time.Millisecond

// A measurement gives one figure, once.
type measurement func() (float64, error)

// medians takes the measurements in turn, round after round.
func (c *config) medians(measurements ...measurement) ([]float64, error) {
	figures := make([][]float64, len(measurements))
	for range c.rounds {
		for i, measure := range measurements {
			figure, err := measure()
			if err != nil {
				return nil, err
			}
			figures[i] = append(figures[i], figure)
		}
	}
	medians := make([]float64, len(figures))
	for i, all := range figures {
		slices.Sort(all)
		medians[i] = (all[(len(all)-1)/2] + all[len(all)/2]) / 2
	}
	return medians, nil
}

// pinToOneCore pins this goroutine, and so the programs that it starts.
func pinToOneCore() error {
	runtime.LockOSThread()
	var allowed, one unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		return err
	}
	core := 0
	for !allowed.IsSet(core) {
		core++
	}
	one.Set(core)
	return unix.SchedSetaffinity(0, &one)
}

// cpuTime is that of the whole process, so it includes the garbage collector.
func cpuTime() time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &t) // this clock always exists
	return time.Duration(t.Nano())
}

// microseconds measures the CPU time of one call of work, over whole passes
// from 0 to count-1.
func microseconds(count int, work func(i int) error) measurement {
	return func() (float64, error) {
		start, calls := cpuTime(), 0
		for ; cpuTime()-start < leastTime; calls += count {
			for i := range count {
				if err := work(i); err != nil {
					return 0, err
				}
			}
		}
		return (cpuTime() - start).Seconds() * 1e6 / float64(calls), nil
	}
}

// A peer is another program.
type peer struct {
	name    string
	command []string
}

// peers is a flag that may be repeated.
type peers []peer

func (p *peers) String() string { return fmt.Sprint(*p) }

func (p *peers) Set(value string) error {
	name, command, _ := strings.Cut(value, "=")
	words := strings.Fields(command)
	if len(words) == 0 {
		return errors.New("want NAME=COMMAND")
	}
	*p = append(*p, peer{name, words})
	return nil
}

// measurements returns the number that each peer prints when given args.
func (p *peers) measurements(args ...string) []measurement {
	var all []measurement
	for _, peer := range *p {
		all = append(all, func() (figure float64, err error) {
			output, err := exec.Command(peer.command[0], slices.Concat(peer.command[1:], args)...).Output()
			if err == nil {
				_, err = fmt.Sscan(string(output), &figure)
			}
			if err != nil {
				return 0, fmt.Errorf("%s: %w", peer.name, err)
			}
			return figure, nil
		})
	}
	return all
}

func printHeader(columns ...string) {
	fmt.Println()
	printRow(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func printRow(cells ...string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

// withRatio shows a time, and how many times ours it is.
func withRatio(figure, ours float64) string {
	return fmt.Sprintf("%.3g (%.2fx)", figure, figure/ours)
}
