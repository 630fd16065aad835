#!/usr/bin/env bash
# Runs a command beside a one-node Slurm whose files lie in the current folder. Both live in network and process
# namespaces of their own, so nothing can reach the daemons, and they end with the command.
# Task 1 of the first job array is killed while it runs.
set -euo pipefail
if [[ $$ != 1 ]]; then
  exec unshare --net --pid --fork --kill-child --mount-proc bash "$0" "$@"
fi

# Name look-ups fail in a namespace whose only address is 127.0.0.1.
ip link set lo up
ip address add 127.0.0.2/8 dev lo

farm=$PWD/farm
node=$(hostname -s)
mkdir -p "$farm/state" "$farm/spool"
cat >"$farm/hold" <<END
#!/bin/sh
if [ "\$SLURM_ARRAY_TASK_ID" = 1 ] && mkdir "$farm/held" 2>/dev/null; then sleep 100; fi
END
chmod +x "$farm/hold"
export SLURM_CONF=$farm/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=$node(127.0.0.1)
AuthInfo=socket=$farm/munge.socket
StateSaveLocation=$farm/state
SlurmdSpoolDir=$farm/spool
SlurmctldPidFile=$farm/slurmctld.pid
SlurmdPidFile=$farm/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
TaskProlog=$farm/hold
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=$node NodeAddr=127.0.0.1 CPUs=4
PartitionName=all Nodes=ALL Default=YES
END

await() {
  for _ in {1..600}; do
    "$@" && return
    sleep 0.1
  done
  echo "gave up waiting for: $*" >&2
  tail "$farm"/*.log >&2
  return 1
}
is_idle() { [[ $(sinfo --noheader --format=%t) == idle ]]; }

mungekey --create --keyfile="$farm/munge.key"
munged --foreground --force --key-file="$farm/munge.key" --socket="$farm/munge.socket" \
  --pid-file="$farm/munged.pid" --seed-file="$farm/munge.seed" >"$farm/munged.log" 2>&1 &
await test -S "$farm/munge.socket"
slurmctld -D >"$farm/slurmctld.log" 2>&1 &
slurmd -D >"$farm/slurmd.log" 2>&1 &
await is_idle

"$@" &
command=$!
await test -d "$farm/held"
scancel 1_1
wait "$command"
