AC_PREREQ([2.69])
AC_INIT([gulch], [2.0.0])
AC_CONFIG_SRCDIR([src/sim/step.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall no-define tar-ustar])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_SYS_LARGEFILE
AC_SEARCH_LIBS([sqrt], [m])

# The same replay must give the same bits on every machine. Fused multiply-add would not, and nor
# would the x87, which is the default on 32-bit x86.
EXACT_CFLAGS=-ffp-contract=off
AC_CHECK_DECL([__i386__],
    [EXACT_CFLAGS="$EXACT_CFLAGS -msse2 -mfpmath=sse"
     EXACT_LDFLAGS=-Wl,-u,arithmetic_narrow_x87])
AC_SUBST([EXACT_CFLAGS])
AC_SUBST([EXACT_LDFLAGS])

AC_MSG_CHECKING([whether arithmetic is exact])
given_cflags=$CFLAGS
CFLAGS="$EXACT_CFLAGS $CFLAGS"
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[#include "$srcdir/src/base/arithmetic.c"]])], [],
    [AC_MSG_ERROR([no replay would verify in this build (leave out -ffast-math, its parts, -Ofast and -mfpmath=387)])])
CFLAGS=$given_cflags
# No macro gives these away: some compilers set none, and some of the harm is done in linking.
for flag in $CC $CPPFLAGS $CFLAGS $LDFLAGS; do
    AS_CASE([$flag],
        [-Ofast | -ffast-math | -funsafe-math-optimizations | -fassociative-math | \
         -freciprocal-math | -fno-signed-zeros | -ffp-contract=fast | -ffp-contract=on],
        [AC_MSG_ERROR([no replay would verify in this build (leave out $flag)])])
done
AC_MSG_RESULT([yes])

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing (install pkgconf)])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing (install pkgconf)])])

# Systems disagree on Lua's name, and a plain "lua" may be any version.
for lua in lua5.4 lua-5.4 lua54 lua; do
    PKG_CHECK_EXISTS([$lua >= 5.4.2 $lua < 5.5], [break])
done
PKG_CHECK_MODULES([LUA], [$lua >= 5.4.2 $lua < 5.5], [],
    [AC_MSG_ERROR([Lua 5.4.2 or a later 5.4 is missing (install liblua5.4-dev, or lua-devel)])])

PKG_CHECK_MODULES([CURSES], [ncursesw],
    [AC_DEFINE([HAVE_NCURSESW], [1], [Define if curses has wide characters.])
     AC_DEFINE([NCURSES_WIDECHAR], [1], [Define to have curses.h declare them.])],
    [PKG_CHECK_MODULES([CURSES], [ncurses], [],
        [AC_MSG_ERROR([ncurses is missing (install libncurses-dev, or ncurses-devel)])])])
# ncurses may ask for a POSIX of 2001, in which macOS and the BSDs hide O_CLOEXEC, flock and more.
CURSES_CFLAGS=$(echo "$CURSES_CFLAGS" | sed -E 's/-D_(XOPEN|POSIX_C)_SOURCE=[[0-9L]]+//g')

PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.38], [have_sqlite=yes],
    [AC_MSG_NOTICE([SQLite 3.38 or later is missing, so there will be no arcade (install libsqlite3-dev, or sqlite-devel)])])
AM_CONDITIONAL([HAVE_SQLITE], [test "$have_sqlite" = yes])

PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes],
    [AC_MSG_WARN([cmocka is missing, so "make check" skips most tests (install libcmocka-dev, or libcmocka-devel)])])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])

PKG_CHECK_MODULES([VTERM], [vterm],
    [have_vterm=yes
     AC_DEFINE([HAVE_VTERM], [1], [Define if the tests can use libvterm.])],
    [AC_MSG_NOTICE([libvterm is missing, so "make check" skips the tests that read the screen (install libvterm-dev, or libvterm-devel)])])
AM_CONDITIONAL([HAVE_VTERM], [test "$have_vterm" = yes])
AM_CONDITIONAL([CAN_TEST_ARCADE], [test "$have_sqlite$have_vterm" = yesyes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNINGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes"
# Rows of our tables leave out trailing fields that are zero.
WARNINGS="$WARNINGS -Wno-missing-field-initializers"
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
