AC_PREREQ([2.69])
AC_INIT([gulch], [1.0.0])
AC_CONFIG_SRCDIR([src/sim/step.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall tar-ustar])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_SEARCH_LIBS([sqrt], [m])
PKG_PROG_PKG_CONFIG

lua_found=no
for module in lua5.4 lua-5.4 lua54 lua; do
    PKG_CHECK_EXISTS([$module >= 5.4 $module < 5.5], [lua_found=$module; break])
done
PKG_CHECK_MODULES([LUA], [$lua_found], [],
    [AC_MSG_ERROR([Lua 5.4 is missing (install liblua5.4-dev, or lua-devel)])])
PKG_CHECK_MODULES([CURSES], [ncursesw], [],
    [PKG_CHECK_MODULES([CURSES], [ncurses], [],
        [AC_MSG_ERROR([ncurses is missing (install libncurses-dev, or ncurses-devel)])])])
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [:])
PKG_CHECK_MODULES([VTERM], [vterm], [], [:])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
WARNINGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes"
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
