# shellcheck shell=sh
# Functions for a container's first process. An image may have nothing but a POSIX shell, so any other program is
# optional. survey, launch, profile_tree, open and turn print key=value lines.

cgroup=/sys/fs/cgroup

# find_value KEY FILE...: sets $found to what follows KEY on its line in the first file that exists; with no KEY, to the
# first line. Unlike $(value), it does not fork.
find_value() {
  key=$1 found=
  shift
  for file; do
    [ -r "$file" ] || continue
    while read -r first rest; do
      if [ -z "$key" ]; then
        found="$first${rest:+ $rest}"
        return
      elif [ "$first" = "$key" ]; then
        found=$rest
        return
      fi
    done <"$file"
  done
  return 1
}

value() {
  find_value "$@" && echo "$found"
}

oom_kills() {
  kills=$(value oom_kill $cgroup/memory.events $cgroup/memory/memory.oom_control)
  echo "${kills:-0}"
}

# contents FILE: nothing if it is missing.
contents() {
  [ -r "$1" ] || return
  cat "$1" && return
  while IFS= read -r line || [ -n "$line" ]; do printf '%s\n' "$line"; done <"$1"
}

# free_bytes FOLDER: nothing if the image has no stat.
free_bytes() {
  blocks=$(stat -f -c '%a %S' "$1") && echo $((${blocks% *} * ${blocks#* }))
}

# survey PROGRAM MOUNT...
survey() {
  executable=$(command -v "$1")
  shift
  echo "executable=$executable"
  echo "sha256=$(sha256sum "$executable")"
  echo "now=$(date +%s%N)"
  echo "kernel=$(value '' /proc/sys/kernel/osrelease)"
  echo "cpu_set=$(value Cpus_allowed_list: /proc/self/status)"
  echo "memory=$(value '' $cgroup/memory.max $cgroup/memory/memory.limit_in_bytes)"
  quota=$(value '' $cgroup/cpu.max $cgroup/cpu/cpu.cfs_quota_us)
  period=$(value '' $cgroup/cpu.max $cgroup/cpu/cpu.cfs_period_us)
  echo "cpu_quota=${quota% *}"
  echo "cpu_period=${period#* }"
  types=
  while read -r _ point type _; do
    for mount; do
      if [ "$point" = "$mount" ]; then types=${types:+$types,}$type; fi
    done
  done </proc/self/mounts
  echo "file_systems=$types"
}

# Notes the time: in memory, or without a fine date as the time of a file that the engine can see.
stamp() {
  if [ "$clock" = date ]; then date +%s%N >"/tmp/$1"; else : >"$folder/$1"; fi
}

# A process tree is marked by its soft RLIMIT_RSS in KiB: this number plus the pid of the shell that started it. Linux does
# not enforce that limit. It survives setsid, exec and a cleared environment, and shows in /proc/PID/stat.
marker_base=$((1 << 40))

# become COMMAND...: replaces this subshell with a runner. $parent is the shell that waits for it.
become() {
  export HOME="$folder" XDG_CACHE_HOME="$folder" LC_ALL=C.UTF-8
  # shellcheck disable=SC3045 # dash, bash and BusyBox all have it.
  ulimit -S -m $((marker_base + parent)) 2>/dev/null
  eval "$prepare" && exec "$@"
}

# In a container, and only there, this ends just what runners left behind.
end_all() {
  if [ $$ = 1 ]; then kill -9 -1; fi
}

# find_members PARENT PID [OTHER_PIDS]: sets $members to the runner PID and its descendants. `read` makes a system call
# for each byte, so OTHER_PIDS, which are known not to be among them, are skipped.
find_members() {
  members=$2
  for directory in /proc/[0-9]*; do
    member=${directory#/proc/}
    case " 1 $1 $2 ${3:-} " in *" $member "*) continue ;; esac
    read -r stat <"$directory/stat" || continue
    ancestor=${stat##*) ? }
    case $stat in *" $(((marker_base + $1) * 1024)) "*) ancestor=$2 ;; esac
    case " $members " in *" ${ancestor%% *} "*) members="$members $member" ;; esac
  done
}

# stop_tree PARENT PID [OTHER_PIDS]: sets $members and stops them all, including any that are forked meanwhile.
stop_tree() {
  members=$2 stopped=
  until [ "$members" = "$stopped" ]; do
    stopped=$members
    for member in $members; do kill -STOP "$member"; done
    find_members "$@"
  done
}

# end_tree PARENT PID: kills a runner and its descendants.
end_tree() {
  stop_tree "$1" "$2"
  for member in $members; do kill -9 "$member"; done
}

# Sets $resident_kib to the sum over $members, and sets $has_children if they show a second process, live or reaped.
sum_resident() {
  resident_kib=0
  for member in $members; do
    read -r stat <"/proc/$member/stat" || continue
    # shellcheck disable=SC2086 # Splits the fields: $7 is the flags, $9 cminflt, ${12} and ${13} the CPU ticks.
    set -- ${stat##*) }
    if [ "$member" != "$members" ] || [ "$9" != 0 ]; then has_children=true; fi
    # A child between fork and exec reports its parent's pages as its own.
    if [ $(($7 & 64)) != 0 ] && [ $((${12} + ${13})) = 0 ]; then continue; fi
    if find_value VmRSS: "/proc/$member/status"; then resident_kib=$((resident_kib + ${found%% *})); fi
  done
}

# print_tree PID RESULT: prints the counters of $members, and of the first process, which reaps orphans. A wrapper script
# passes RESULT on to the real runner, which identifies it.
print_tree() {
  for member in $members; do
    read -r stat <"/proc/$member/stat" || continue
    find_value VmRSS: "/proc/$member/status"
    printf 'proc.stat.%s=%s\nproc.rss_kib.%s=%s\n' "$member" "$stat" "$member" "${found%% *}"
    if find_value rchar: "/proc/$member/io"; then echo "proc.rchar.$member=$found"; fi
    arguments=$2
    if [ "$member" != "$1" ]; then read -r arguments <"/proc/$member/cmdline"; fi
    case $arguments in *"$2") echo "proc.runner.$member=true" ;; esac
  done
  read -r stat </proc/1/stat
  printf 'proc.init_before=%s\nproc.init_after=%s\n' "$init_before" "$stat"
}

# finish PARENT PID: ends a runner that takes turns, and waits a while for it to be gone, so that its end disturbs nothing.
finish() {
  end_tree "$1" "$2"
  tries=0
  while [ -d "/proc/$2" ] && [ $((tries += 1)) -lt 500000 ]; do :; done
}

# limit PARENT PID KIB OTHER_PIDS: ends a runner in mid-turn if its process tree holds more than KIB. It runs in the first
# process and must not fork, or print_tree would count the subshell as a reaped orphan.
limit() {
  find_members "$1" "$2" "$4"
  sum_resident
  if [ "$resident_kib" -gt "$3" ]; then
    echo over_ceiling=true >"/proc/$1/fd/4"
    end_tree "$1" "$2"
  fi
}

# prepare_job FOLDER CLOCK PREPARE JOB
prepare_job() {
  folder=$1 clock=$2 prepare=$3
  printf %s "$4" >/tmp/job
  : >/tmp/result
  kills_before=$(oom_kills)
  read -r parent _ </proc/self/stat
}

# Ends what the job left behind, and prints how it ended, an empty line and its result.
finish_job() {
  stamp ended
  end_all
  echo "oom_kills=$(($(oom_kills) - kills_before))"
  echo "launched=$(value '' /tmp/launched)"
  echo "ended=$(value '' /tmp/ended)"
  echo "printed=$(wc -c <"$folder/log")"
  echo
  while IFS= read -r line || [ -n "$line" ]; do printf '%s\n' "$line"; done </tmp/result
}

# launch FOLDER CLOCK PREPARE JOB COMMAND...: runs one job.
launch() {
  prepare_job "$@"
  shift 4
  (
    stamp launched
    become "$@" /tmp/job /tmp/result
  ) >"$folder/log" 2>&1
  echo "status=$?"
  finish_job
}

# profile_tree FOLDER CLOCK PREPARE JOB COMMAND...: like launch, but samples the process tree in a busy loop.
profile_tree() {
  prepare_job "$@"
  shift 4
  read -r init_before </proc/1/stat
  become "$@" /tmp/job /tmp/result >"$folder/log" 2>&1 &
  pid=$! peak_kib=0 has_children=false
  while read -r stat_of_runner <"/proc/$pid/stat"; do
    find_members "$parent" "$pid"
    sum_resident
    if [ "$resident_kib" -gt "$peak_kib" ]; then peak_kib=$resident_kib; fi
    case ${stat_of_runner##*) } in Z*) break ;; esac
  done
  wait "$pid"
  echo "status=$?"
  read -r stat </proc/self/stat
  printf 'proc.parent=%s\npeak_kib=%s\nhas_children=%s\n' "$stat" "$peak_kib" "$has_children"
  find_members "$parent" "$pid"
  print_tree "$pid" /tmp/result
  finish_job
}

# open FOLDER NAME PREPARE JOB COMMAND...: starts a runner for turns, and prints its pid and its parent's. With no mkfifo
# to count on, that parent keeps two pipelines' pipes as its descriptors 3 and 4, which others open through /proc.
open() {
  folder=$1 name=$2 prepare=$3 job=$4
  shift 4
  { : | { : | hold "$@"; } 5<&0 & } | { read -r parent pid kills && printf 'parent=%s\npid=%s\ntotal_oom_kills=%s\n' "$parent" "$pid" "$kills"; }
}

hold() {
  exec 3<>/proc/self/fd/5 4<>/proc/self/fd/0
  read -r parent _ </proc/self/stat
  printf '%scommands=/proc/%s/fd/3\n' "$job" "$parent" >"/tmp/job-$name"
  kills_before=$(oom_kills)
  become "$@" "/tmp/job-$name" "/proc/$parent/fd/4" </dev/null >"$folder/log-$name" 2>&1 3<&- 4<&- 5<&- &
  echo "$parent $! $kills_before"
  wait $!
  printf 'exit_status=%s\noom_kills=%s\n\n' $? "$(($(oom_kills) - kills_before))" >&4
  # Stays until a turn has opened the pipe that holds those lines.
  read -r _ <&3
}

# turn PARENT PID COMMAND OTHER_PIDS STOPPED_PIDS SUSPEND: continues the stopped processes, and prints the runner's reply,
# or how it ended, and its process tree. If SUSPEND is true, the tree runs only until the runner has replied.
turn() {
  {
    read -r init_before </proc/1/stat
    printf '%s\n' "$3" >"/proc/$1/fd/3"
    for member in $5; do kill -CONT "$member"; done
    while IFS= read -r line && [ -n "$line" ]; do reply="${reply:-}$line
"; done
    cd -P /proc/self && self=${PWD##*/} # Cheaper than reading the pid from stat.
    if "$6"; then stop_tree "$1" "$2" "$4 $self"; else find_members "$1" "$2" "$4 $self"; fi
  } <"/proc/$1/fd/4"
  [ -n "${init_before:-}" ] || return # PARENT is gone, so the redirection failed.
  printf %s "${reply:-}"
  print_tree "$2" "/proc/$1/fd/4"
  case ${reply:-} in *error=*) echo "total_oom_kills=$(oom_kills)" ;; esac
}
