#!/bin/bash
# Shows the stored win of every level at 80x24, all at once, and finds the ones that cost the most.
set -u
bench_terminal=$PWD/tests/bench/bench_terminal
cd "$HOME" || exit
status=0

# Prints kB/s, percent of a core and the level's name. Nothing answers the game, so it sends every frame.
output_of() {
    local level=$1 camera=$2 replay=$1-$2.replay ticks seconds bytes
    ticks=$("$GULCH" sim "$level" --tape "$GULCH_SOURCE/levels/tapes/$level.tape" --record "$replay" |
        sed 's/^{"tick":\([0-9]*\).*/\1/')
    seconds=$((ticks / 60))
    bytes=$({ sleep $seconds && printf q; } | TERM=xterm-256color SHELL=$BASH script -qc \
        "stty cols 80 rows 24; TIMEFORMAT='%U %S'
         { time \"\$GULCH\" replay $replay --camera $camera; } 2>$replay.time" /dev/null | wc -c)
    awk "END { printf \"%.2f %.2f $level\n\", $bytes / $seconds / 1000, (\$1 + \$2) * 100 / $seconds }" \
        "$replay.time"
}

for camera in page follow; do
    while read -r level; do
        output_of "$level" $camera >"$level.$camera" &
    done < <(basename -s .level "$GULCH_SOURCE"/levels/*.level)
done
wait

for target in page:4 follow:12; do
    camera=${target%:*} most=${target#*:} verdict=ok
    read -r rate _ level < <(sort -rn ./*."$camera")
    # Under half a kB/s, the game cannot have been running.
    awk "BEGIN { exit !($rate > 0.5 && $rate <= $most) }" || verdict=MISS status=1
    printf '%-56s %10s kB/s  <= %-5s %s\n' "busiest win, $camera camera ($level)" "$rate" "$most" $verdict
done

read -r _ load heaviest < <(sort -rnk2 ./*.follow)
verdict=ok
awk "BEGIN { exit !($load > 0 && $load <= 1) }" || verdict=MISS status=1
printf '%-56s %10s %%     <= %-5s %s\n' "heaviest win, processor ($heaviest)" "$load" 1 $verdict

# Once more: the heaviest behind a terminal, and the busiest on a slow link and as a ghost to race.
if [ -x "$bench_terminal" ]; then
    "$bench_terminal" "$heaviest-follow.replay" watch || status=1
    "$bench_terminal" "$level-follow.replay" narrow || status=1
    "$bench_terminal" "$level-follow.replay" follow || status=1
fi
exit $status
