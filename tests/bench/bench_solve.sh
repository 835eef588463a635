#!/bin/bash
# Solves the 21 levels of commit 7958e14 at five paces, and reviews today's campaign.
set -u
cd "$HOME" || exit
status=0

# What that commit took for the same solves, in seconds of the standard machine.
released=189

row() {
    "$MEASURE" row "$@" || status=1
}

# Adds a line of scaled seconds and this name to the file, and fails if gulch does.
timed() {
    local file=$1 name=$2 failed=0
    shift 2
    "$MEASURE" time seconds "$GULCH" "$@" >output 2>errors || failed=1
    echo "$(<seconds) $name" >>"$file"
    return $failed
}

# Solves a level with these options, and verifies the win.
solve() {
    local file=$1 level=$2
    shift 2
    timed "$file" "$(basename "$level" .level)" solve "$level" --effort 1000 "$@" &&
        "$GULCH" replay --verify output | grep -q '"status":"won"' && return
    echo "$level was not won with $*"
    echo >>lost
}

slowest() {
    local seconds level
    read -r seconds level < <(sort -rn "$1")
    row "$2 ($level)" "$seconds" s "$3"
}

# The frozen wins hold those levels and their scripts, which no later change to the game's own alters.
mkdir released && : >lost
awk 'FNR == 1 && file { close(file); file = "" }
     /^(level|script) = / { if (file) close(file); file = "released/" $3 ($1 == "script" ? ".lua" : "") }
     /^\|/ { print substr($0, 3) >file }' "$GULCH_SOURCE"/tests/formats/2/wins/*.replay

for level in released/*.level; do
    unseen=(--unseen)
    [[ $level == *the-warden* ]] && unseen=()
    for pace in 9 10 11 12 13; do
        solve paces "$level" --pace $pace ${unseen[@]+"${unseen[@]}"}
    done
    solve gems "$level" --pace 12 --gems --sighted ${unseen[@]+"${unseen[@]}"}
done
row "solves that found no win, of $(cat paces gems | wc -l)" "$(wc -l <lost)" '' 0
row "all $(wc -l <paces) solves at paces 9 to 13" "$(awk '{ sum += $1 } END { print sum }' paces)" s $((released / 3))
slowest paces 'the slowest of them' 10
slowest gems 'the slowest with --gems --sighted' 10

: >lost
for level in "$GULCH_SOURCE"/levels/*.level; do
    timed reviews "$(basename "$level" .level)" review "$level" --json || echo "$level was not won" | tee -a lost
done
row 'reviews that found no win' "$(wc -l <lost)" '' 0
row 'a review of a campaign level, median' \
    "$(sort -n reviews | awk '{ seconds[NR] = $1 } END { print seconds[int(NR / 2) + 1] }')" s 10

# Without a takedown this level's gates stay shut, so the searches go on for long enough to fill it.
"$MEASURE" peak playing "$GULCH" sim released/searchlights.level --ticks 600 >/dev/null
for command in 'solve --without takedown' review; do
    # shellcheck disable=SC2086 # the command is split into words
    "$MEASURE" peak searching "$GULCH" $command released/searchlights.level --memory 32 --effort 200 >/dev/null 2>&1
    row "${command%% *} --memory 32, above the game's own" "$(awk "BEGIN { print $(<searching) - $(<playing) }")" MB 32
done
exit $status
