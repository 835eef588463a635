#!/bin/sh
# The campaign passes its own tapes, as any pack should.
"$GULCH" test "$GULCH_SOURCE/levels"
