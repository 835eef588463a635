#!/bin/bash
# Solves every level of the campaign at both paces, without and with its gems, and verifies each win.
# All but the boss are also solved unseen.
set -u
slowness=$("$MEASURE" slowness)
replay=$HOME/win.replay
status=0

# Solves the levels on its input with these options, and prints the slowest against a target in seconds.
measure() {
    local target=$1 slowest=0 slowest_level=none verdict=ok level seconds
    shift
    while read -r level; do
        "$MEASURE" time "$HOME/seconds" "$GULCH" solve "$level" \
            --time "$(awk "BEGIN { print int($target * $slowness) }")" "$@" >"$replay" 2>/dev/null
        seconds=$(<"$HOME/seconds")
        if ! "$GULCH" replay --verify "$replay" 2>/dev/null | grep -q '"status":"won"'; then
            echo "$level was not won"
            verdict=MISS status=1
        fi
        if awk "BEGIN { exit !($seconds > $slowest) }"; then slowest=$seconds slowest_level=$level; fi
    done
    printf '%-56s %10s s     <= %-5s %s\n' "slowest solve $* ($slowest_level)" "$slowest" "$target" $verdict
}

levels=$(basename -s .level "$GULCH_SOURCE"/levels/*.level)
for pace in 9 12; do
    measure 60 --pace $pace <<<"$levels"
    measure 300 --pace $pace --gems <<<"$levels"
done
measure 300 --pace 12 --gems --unseen <<<"$(grep -vx the-warden <<<"$levels")"
exit $status
