#!/bin/sh
# Each line of `catalogue` is the cksum of a heist's text, and the arguments that make it.
#
#     catalogue_test.sh [LINES [COMMAND...]]    only so many lines, by a command in place of $GULCH
#
# A change to a room, a stock enemy or the solver changes heists. If it is meant, paste in the lines
# that this prints, and say in NEWS that seeds give other levels.
lines=${1:-100}
if [ $# -gt 1 ]; then shift; else set -- "$GULCH"; fi
head -n "$lines" "$(dirname "$0")/catalogue" | {
    status=2
    while read -r sum bytes arguments; do
        # shellcheck disable=SC2086 # they are split into words
        made=$("$@" $arguments --print </dev/null | cksum)
        [ "$made" = "$sum $bytes" ] || { echo "$made $arguments"; status=1; }
        [ $status = 1 ] || status=0
    done
    exit $status
}
