#!/bin/bash
# Solves every level of the campaign at both paces, without and with its gems, and verifies each win.
set -u
TIMEFORMAT=%U
replay=$HOME/win.replay
status=0

# Prints the slowest of the solves with these options, against a target in seconds.
measure() {
    local target=$1 slowest=0 slowest_level=none verdict=ok level seconds
    shift
    while read -r level; do
        seconds=$({ time "$GULCH" solve "$level" --time "$target" "$@" >"$replay" 2>/dev/null; } 2>&1)
        if ! "$GULCH" replay --verify "$replay" 2>/dev/null | grep -q '"status":"won"'; then
            echo "$level was not won"
            verdict=MISS status=1
        fi
        if awk "BEGIN { exit !($seconds > $slowest) }"; then slowest=$seconds slowest_level=$level; fi
    done < <(grep '^[a-z]' "$GULCH_SOURCE/levels/campaign")
    printf '%-56s %10s s     <= %-5s %s\n' "slowest solve $* ($slowest_level)" "$slowest" "$target" $verdict
}

for pace in 9 12; do
    measure 60 --pace $pace
    measure 300 --pace $pace --gems
done
exit $status
