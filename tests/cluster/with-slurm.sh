#!/usr/bin/env bash
# with-slurm.sh FOLDER COMMAND...: runs the command beside a real one-node Slurm, whose files go into FOLDER. The node is
# called localhost, and has one made-up GPU of type `test`. All of it is in a network and process space of its own.
# The exit status is 76 without Slurm, and 77 where those spaces cannot be had.
set -euo pipefail
PATH=$PATH:/usr/sbin

if [[ $1 != --inside ]]; then
    apart=(unshare --net --uts --pid --fork --kill-child --mount-proc)
    type slurmctld slurmd sbatch munged ip >/dev/null 2>&1 || exit 76
    ((EUID == 0)) && "${apart[@]}" true || exit 77
    exec "${apart[@]}" "${BASH_SOURCE[0]}" --inside "$@"
fi
folder=$2
shift 2

hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo # with no address but the usual one, Slurm's lookups find nothing
mkdir -p "$folder"/{state,spool}
export SLURM_CONF=$folder/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=localhost
AuthInfo=socket=$folder/munge.socket
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
SlurmctldLogFile=$folder/slurmctld.log
SlurmdLogFile=$folder/slurmd.log
ProctrackType=proctrack/pgid
TaskPlugin=task/none
MpiDefault=none
SlurmdParameters=config_overrides
SelectType=select/cons_tres
GresTypes=gpu
NodeName=localhost CPUs=1 RealMemory=16000 Gres=gpu:test:1
PartitionName=all Nodes=localhost Default=YES
END
echo "Name=gpu Type=test File=/dev/null" >"$folder/gres.conf"
(umask 077 && head -c 128 /dev/urandom >"$folder/munge.key")
munged --force --socket="$folder/munge.socket" --key-file="$folder/munge.key" --pid-file="$folder/munge.pid" \
    --log-file="$folder/munge.log" --seed-file="$folder/munge.seed"
slurmctld
slurmd
for _ in {1..150}; do
    [[ $(sinfo --noheader --format=%T) != idle ]] || break
    sleep 0.2
done
"$@"
