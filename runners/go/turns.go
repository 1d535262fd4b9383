package main

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"os"
	"strings"
	"time"
)

// takeTurns answers task=turns: it reads a command, runs passes and answers. A process serves only the job's own case.
func takeTurns(job *job, replies io.Writer) error {
	m, err := newMeasurement(job, nil)
	if err != nil {
		return err
	}
	commands, err := os.Open(job.text("commands"))
	if err != nil {
		return err
	}
	defer commands.Close()
	var reading *measurement
	lines := bufio.NewScanner(commands)
	for lines.Scan() {
		var lead, least time.Duration
		var leastPasses int
		if _, err := fmt.Sscan(lines.Text(), &lead, &least, &leastPasses); err != nil {
			return err
		}
		asked := m
		if strings.HasSuffix(lines.Text(), " reading") {
			if reading == nil {
				if reading, err = newMeasurement(onlyReading(*job), nil); err != nil {
					return err
				}
			}
			asked = reading
		}
		reply := result{}
		if strings.HasSuffix(lines.Text(), " verify") {
			err = m.verify(reply)
		} else {
			reply, err = (&turn{measurement: asked}).take(lead, least, leastPasses)
		}
		if err == nil {
			_, err = replies.Write(reply.format())
		}
		if err != nil {
			return err
		}
	}
	return lines.Err()
}

// onlyReading is the same case, with no work but reading.
func onlyReading(job job) *job {
	job.fields = maps.Clone(job.fields)
	job.fields["op"], job.fields["work"] = job.text("reading_op"), "0"
	return &job
}

// turn is the passes of one command.
type turn struct {
	*measurement
	first     *tally
	oddPasses int
}

func (t *turn) take(lead, least time.Duration, leastPasses int) (result, error) {
	leadPasses, _, err := t.passesFor(lead, 0)
	if err != nil {
		return nil, err
	}
	before := cpuSoFar()
	passes, total, err := t.passesFor(least, leastPasses)
	if err != nil {
		return nil, err
	}
	used := cpuSoFar().since(before)
	if backlog := t.drainBackgroundWork(); backlog > 0 {
		total += backlog
		used = cpuSoFar().since(before)
	}
	reply := result{"turn_passes": passes, "turn_ns": total.Nanoseconds(), "tally": t.first, "odd_passes": t.oddPasses}
	reply["lead_passes"] = leadPasses
	used.write("turn", reply)
	return reply, nil
}

func (t *turn) passesFor(least time.Duration, leastPasses int) (passes int, total time.Duration, err error) {
	for (total < least || passes < leastPasses) && err == nil {
		elapsed, tally, passErr := timed(t.newPass(nil))
		// Polling would disturb the next pass, so code that has shown no backlog is only drained after each turn.
		if !t.hasTimedPass || t.background.hasFoundBacklog {
			elapsed += t.drainBackgroundWork()
		}
		t.hasTimedPass = true
		passes, total, err = passes+1, total+elapsed, passErr
		if t.first == nil {
			t.first = &tally
		} else if tally != *t.first {
			t.oddPasses++
		}
	}
	return passes, total, err
}
