#!/bin/bash
# Shows the stored win of every level at 80x24, all at once, and finds the one that sends the most.
set -u
cd "$HOME" || exit
status=0

# Prints kB/s and the level's name. Nothing answers the game, so it sends every frame.
output_of() {
    local level=$1 camera=$2 replay=$1-$2.replay ticks seconds bytes
    ticks=$("$GULCH" sim "$level" --tape "$GULCH_SOURCE/levels/tapes/$level.tape" --record "$replay" |
        sed 's/^{"tick":\([0-9]*\).*/\1/')
    seconds=$((ticks / 60))
    bytes=$({ sleep $seconds && printf q; } | TERM=xterm-256color script -qc \
        "stty cols 80 rows 24; exec \"\$GULCH\" replay $replay --camera $camera" /dev/null | wc -c)
    awk "BEGIN { printf \"%.2f $level\n\", $bytes / $seconds / 1000 }"
}

for camera in page follow; do
    while read -r level; do
        output_of "$level" $camera >"$level.$camera" &
    done < <(grep '^[a-z]' "$GULCH_SOURCE/levels/campaign")
done
wait

for target in page:4 follow:12; do
    camera=${target%:*} most=${target#*:} verdict=ok
    read -r rate level < <(sort -rn ./*."$camera")
    # Under half a kB/s, the game cannot have been running.
    awk "BEGIN { exit !($rate > 0.5 && $rate <= $most) }" || verdict=MISS status=1
    printf '%-56s %10s kB/s  <= %-5s %s\n' "busiest win, $camera camera ($level)" "$rate" "$most" $verdict
done
exit $status
