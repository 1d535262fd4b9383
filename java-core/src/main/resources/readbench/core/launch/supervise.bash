#!/usr/bin/env bash
# Runs one command in a process group of its own, and marks it so that detached descendants can be found. If standard
# input closes before the core has released the guards, as after kill -9 of the core, they kill the whole process tree.
#   arguments: LOG OPEN_FILES MARKER COMMAND...
#   input: a line to start the command, then a line to release each guard
#   output: "ready", the command's pid, its exit status, and the two lines of `times`
exec 3<&0 2>"$1"
limit=$2 marker=$3
shift 3
# Ctrl-C is for the core, which must not mistake it for a runner's failure.
trap '' INT TERM HUP
if [ "$limit" != - ]; then ulimit -n "$limit" || exit; fi
# If memory runs out all the same, the kernel should pick the runner.
if [ -w /proc/self/oom_score_adj ]; then echo 1000 >/proc/self/oom_score_adj; fi
set -m

case $OSTYPE in
  darwin*)
    set_marker() { export READBENCH_PROCESS_TREE="$marker"; }
    list_marked_pids() {
      /bin/ps -A -E -ww -o pid= -o command= | while read -r pid line; do
        case $line in *"READBENCH_PROCESS_TREE=$marker"*) echo "$pid" ;; esac
      done
    }
    ;;
  *)
    # Linux does not enforce RLIMIT_RSS. It survives setsid, exec and a cleared environment, and shows in /proc/PID/stat.
    set_marker() { ulimit -S -m "$marker" 2>/dev/null; }
    list_marked_pids() {
      for stat in /proc/[0-9]*/stat; do
        read -r fields <"$stat" || continue
        case $fields in *") "[!Z]" "*" $((marker * 1024)) "*) echo "${fields%% *}" ;; esac
      done
    }
    ;;
esac

guard_tree() {
  read -r _ <&3 && return
  kill -KILL -- "-$runner"
  # Repeats, since a process may fork between the listing and the signal.
  for _ in {1..20}; do
    pids=$(list_marked_pids)
    [ -n "$pids" ] || return
    for pid in $pids; do kill -KILL "$pid"; done
  done
}

# The core reads its clock between these two lines, so this script's own start is not the runner's.
echo ready
read -r _ || exit

(
  trap - INT TERM HUP
  set_marker
  exec "$@" </dev/null >&2 3<&-
) &
runner=$!
# Two guards, each in its own process group, so that a stopped runner is killed even if one of them is killed first.
guard_tree >/dev/null 2>&1 &
guard_tree >/dev/null 2>&1 &
exec 2>/dev/null
# With job control, wait would also return when the core stops the runner between turns.
set +m
echo "$runner"
wait "$runner"
echo "$?"
times
wait
