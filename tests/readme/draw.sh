#!/bin/sh
# Redraws docs/play.svg, the README's picture, from the stored win of a level. It needs GNU make.
#
#     tests/readme/draw.sh BUILD_FOLDER [LEVEL [TICK]]
#
# It shows about six seconds, from that tick on.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
build=${1:?name the folder where gulch was configured}
level=${2:-high-noon}

# shellcheck disable=SC2016 # make expands these
make -s -C "$build" readme_picture --eval 'readme_picture: all' --eval \
    'readme_picture: ; $(COMPILE) -o $@ $(srcdir)/tests/readme/picture.c $(game_libraries) $(LIBS)'
picture=$("$build/readme_picture" "$level" "$root/levels/tapes/$level.tape" "${3:-4950}")
rm "$build/readme_picture"
printf '%s\n' "$picture" >"$root/docs/play.svg"
