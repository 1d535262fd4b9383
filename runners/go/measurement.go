package main

import (
	"errors"
	"runtime"
	"time"
)

// measurement runs the passes of one case.
type measurement struct {
	job          *job
	result       result
	workload     *workload
	operation    operation
	prepare      preparer
	background   backgroundWork
	hasTimedPass bool
}

func newMeasurement(job *job, r result) (*measurement, error) {
	workload, workloadErr := newWorkload(job)
	operation, operationErr := operationNamed(job.text("op"))
	if err := errors.Join(workloadErr, operationErr); err != nil {
		return nil, err
	}
	prepare, err := newPreparer(job, operation)
	return &measurement{job: job, result: r, workload: workload, operation: operation, prepare: prepare}, err
}

func newPreparer(job *job, operation operation) (preparer, error) {
	if code != nil {
		return code.preparer(operation, job)
	}
	style, err := styleNamed[string, any](job.text("style"))
	if err != nil {
		return nil, err
	}
	if style.tuned == nil {
		return operation.inStyle(style.name, job), nil
	}
	return func(p *pass) func() error {
		return func() error { style.tuned(p); return nil }
	}, nil
}

// measure answers task=run.
func measure(job *job, r result) error {
	m, err := newMeasurement(job, r)
	if err == nil {
		err = m.firstPass()
	}
	if err == nil && job.isOn("verify") {
		err = m.verify(r)
	}
	if err != nil {
		return err
	}
	return job.err
}

func (m *measurement) firstPass() error {
	pass, run := m.newPass(nil)
	ready := time.Now()
	idle, idleErr := residentBytes()
	elapsed, tally, passErr := timed(pass, run)
	used := cpuSoFar()
	peak, peakErr := peakResidentBytes()
	if backlog := m.drainBackgroundWork(); backlog > 0 { // or the figures would include the polling
		elapsed += backlog
		used = cpuSoFar()
		peak, peakErr = peakResidentBytes()
	}
	m.result["ready_epoch_ns"] = ready.UnixNano()
	m.result["idle_rss_bytes"] = idle
	m.result["first_ns"] = elapsed.Nanoseconds()
	m.result["tally"] = tally
	m.result["peak_rss_bytes"] = peak
	used.write("first", m.result)
	if passErr != nil {
		return passErr
	}
	return errors.Join(idleErr, peakErr)
}

func (m *measurement) verify(r result) error {
	audit := &audit{itemize: m.job.fields["itemize"] == "true", isProbe: m.job.fields["probe"] == "true"}
	_, tally, err := timed(m.newPass(audit))
	if m.operation.cleanUp != nil {
		err = errors.Join(err, m.operation.cleanUp(m.job, len(m.workload.paths)))
	}
	if err != nil {
		return err
	}
	r["verify_tally"] = tally
	r["peak_threads"], _ = runtime.ThreadCreateProfile(nil) // the runtime never ends an idle thread
	if audit.isProbe {
		describeHeldFiles(m.job.text("root"), m.workload.paths, r)
	}
	audit.write(r)
	return nil
}

func (m *measurement) newPass(audit *audit) (*pass, func() error) {
	p := newPass(m.workload, audit)
	return p, m.prepare(p)
}

func timed(p *pass, run func() error) (time.Duration, tally, error) {
	start := time.Now()
	err := run()
	elapsed := time.Since(start)
	tally, err := p.end(err)
	return elapsed, tally, err
}

// drainBackgroundWork does nothing for a built-in style, or with bail, which abandons the files in flight.
func (m *measurement) drainBackgroundWork() time.Duration {
	if code == nil || m.workload.bail {
		return 0
	}
	return m.background.drain()
}
