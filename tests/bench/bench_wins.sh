#!/bin/bash
# Shows the stored win of every level at 80x24, all at once, and finds the ones that send the most.
set -u
bench_terminal=$PWD/tests/bench/bench_terminal
cd "$HOME" || exit
status=0

# Prints kB/s and the level's name. Nothing answers the game, so it sends every frame.
output_of() {
    local level=$1 camera=$2 replay=$1-$2.replay ticks seconds bytes
    ticks=$("$GULCH" sim "$level" --tape "$GULCH_SOURCE/levels/tapes/$level.tape" --record "$replay" |
        sed 's/^{"tick":\([0-9]*\).*/\1/')
    seconds=$((ticks / 60))
    bytes=$({ sleep $seconds && printf q; } | TERM=xterm-256color SHELL=$BASH script -qc \
        "stty cols 80 rows 24; \"\$GULCH\" replay $replay --camera $camera" /dev/null | wc -c)
    # Under half a kB/s, the game cannot have been running, so that must miss the target.
    awk "BEGIN { rate = $bytes / $seconds / 1000; print (rate > 0.5 ? rate : 1e9), \"$level\" }"
}

for camera in page follow; do
    while read -r level; do
        output_of "$level" $camera >"$level.$camera" &
    done < <(basename -s .level "$GULCH_SOURCE"/levels/*.level)
done
wait

for target in page:4 follow:12; do
    camera=${target%:*} most=${target#*:}
    read -r rate level < <(sort -rg ./*."$camera")
    "$MEASURE" row "busiest win, $camera camera ($level)" "$rate" kB/s "$most" || status=1
done

# Once more: the busiest on a slow link, and as a ghost to race.
if [ -x "$bench_terminal" ]; then
    "$bench_terminal" "$level-follow.replay" narrow || status=1
    "$bench_terminal" "$level-follow.replay" follow || status=1
fi
exit $status
