// The Go runner of docs/protocol.md.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: runner JOB RESULT")
		os.Exit(2)
	}
	if err := respond(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func respond(jobFile, resultFile string) error {
	job, err := readJob(jobFile)
	if err != nil {
		return err
	}
	file, err := os.Create(resultFile) // opened first, since a pass may leave no descriptor to spare
	if err != nil {
		return err
	}
	return errors.Join(answer(job, file), file.Close())
}

// result holds the fields of a result file.
type result map[string]any

func answer(job *job, out io.Writer) (err error) {
	r := result{}
	switch job.text("task") {
	case "turns":
		if err = takeTurns(job, out); err == nil {
			return nil
		}
	case "run":
		err = measure(job, r)
	default:
		err = describe(job, r)
	}
	if err != nil {
		r = errorResult(err)
	}
	_, err = out.Write(r.format())
	return err
}

func (r result) format() []byte {
	escape := strings.NewReplacer(`\`, `\\`, "\n", `\n`)
	var lines []byte
	for key, value := range r {
		lines = fmt.Appendf(lines, "%s=%s\n", key, escape.Replace(fmt.Sprint(value)))
	}
	return append(lines, '\n')
}

// errorResult reports an error that was not planned. Running out of heap or threads never gets here:
// the Go runtime ends the process, and says why on standard error.
func errorResult(err error) result {
	answer := result{"error": strings.ToValidUTF8(err.Error(), "\uFFFD")}
	var mistaken *mistake
	if errors.As(err, &mistaken) {
		answer["mistake"] = mistaken.word
	}
	for errno, code := range map[syscall.Errno]string{
		syscall.EMFILE: "EMFILE", syscall.ENFILE: "ENFILE", syscall.ENOMEM: "ENOMEM", syscall.ENOSPC: "ENOSPC",
		syscall.ENOENT: "ENOENT", syscall.EACCES: "EACCES", syscall.EISDIR: "EISDIR", syscall.EIO: "EIO",
	} {
		if errors.Is(err, errno) {
			answer["error_code"] = code
		}
	}
	return answer
}
