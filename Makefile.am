AM_CPPFLAGS = -I$(srcdir)/include -D_GNU_SOURCE -DPKGDATADIR='"$(pkgdatadir)"' $(LUA_CFLAGS) $(CURSES_CFLAGS)
# Fused multiply-add would make results differ from machine to machine.
AM_CFLAGS = -std=c11 -ffp-contract=off $(WARNINGS)
LDADD = libgulch.a $(LUA_LIBS) $(CURSES_LIBS)

noinst_LIBRARIES = libgulch.a
libgulch_a_SOURCES =
bin_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
TESTS =
EXTRA_DIST =
CLEANFILES =

include src/base/files.am
include src/sim/files.am
include src/data/files.am
include src/script/files.am
include src/solve/files.am
include src/input/files.am
include src/view/files.am
include src/term/files.am
include src/app/files.am
include tests/core/files.am
include tests/script/files.am
include tests/solve/files.am
include tests/input/files.am
include tests/view/files.am
include tests/terminal/files.am
include tests/app/files.am
include tests/bench/files.am
include tests/fuzz/files.am
