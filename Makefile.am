AM_CPPFLAGS = -I$(srcdir)/include -I$(srcdir)/tests -D_GNU_SOURCE \
	-DPKGDATADIR='"$(pkgdatadir)"' $(LUA_CFLAGS) $(CURSES_CFLAGS) $(SQLITE_CFLAGS) \
	$(CMOCKA_CFLAGS) $(VTERM_CFLAGS)
AM_CFLAGS = -std=c11 $(EXACT_CFLAGS) $(WARNINGS)
AM_LDFLAGS = $(EXACT_LDFLAGS)
game_libraries = libgulch.a $(LUA_LIBS) $(CURSES_LIBS) $(SQLITE_LIBS)
LDADD = $(check_LIBRARIES) $(game_libraries) $(CMOCKA_LIBS) $(VTERM_LIBS)
ARFLAGS = cr

# Each folder's files.am adds to these.
noinst_LIBRARIES = libgulch.a
libgulch_a_SOURCES =
bin_PROGRAMS =
check_LIBRARIES =
check_PROGRAMS =
EXTRA_PROGRAMS =
TESTS =
BENCHMARKS =
EXTRA_DIST = README.md NEWS bootstrap completion/gulch
CLEANFILES = gulch.uninstalled tests/*/gulch.uninstalled $(EXTRA_PROGRAMS)

include src/base/files.am
include src/sim/files.am
include src/data/files.am
include src/lua/files.am
include src/script/files.am
include src/input/files.am
include src/run/files.am
include src/solve/files.am
include src/heist/files.am
include src/edit/files.am
include src/view/files.am
include src/term/files.am
include src/arcade/files.am
include src/screens/files.am
include src/cli/files.am

# Beside the program, this file says where its levels and scripts are until it is installed. Each
# folder of tests has a copy, or they would read those of an installed gulch.
noinst_DATA = gulch.uninstalled
gulch.uninstalled: Makefile
	$(AM_V_GEN)cd $(srcdir) && for folder in tests/*/ ./; do \
	    $(MKDIR_P) '$(abs_builddir)'/$$folder && pwd >'$(abs_builddir)'/$${folder}$@ || exit; \
	done

## Tests

if HAVE_CMOCKA
include tests/files.am
else
TESTS += tests/without_cmocka.sh
endif
TESTS += tests/completion_test.sh
include tests/bench/files.am
include tests/fuzz/files.am

# Many tests mostly wait, so `make check` runs four at a time, unless it is given a -j of its own.
AM_MAKEFLAGS = `case $@:$$MAKEFLAGS in *-j*) ;; check-am:*) echo -j4 ;; esac`

# Every test has a new, empty home, so that none sees the user's files or another test's.
AM_TESTS_ENVIRONMENT = \
	GULCH='$(abs_builddir)/gulch$(EXEEXT)'; \
	GULCH_SOURCE='$(abs_srcdir)'; \
	HOME='$(abs_builddir)/test-homes/'$$f; \
	XDG_CONFIG_HOME=$$HOME/.config; \
	XDG_DATA_HOME=$$HOME/.local/share; \
	export GULCH GULCH_SOURCE HOME XDG_CONFIG_HOME XDG_DATA_HOME; \
	rm -rf "$$HOME" && $(MKDIR_P) "$$HOME" || exit;

# A test that skips prints its reason, which Automake would leave in the log.
check-local: check-TESTS
	@for log in $(TEST_LOGS); do \
	    grep -q '^:test-result: SKIP' $${log%.log}.trs || continue; \
	    echo "$${log%.log} was skipped: $$(sed '$$d' $$log | tail -n 1)"; \
	done

clean-local:
	rm -rf test-homes fuzzing

## Data

dist_man_MANS = man/gulch.6 man/gulch-enemy.5 man/gulch-level.5
completiondir = $(datadir)/bash-completion/completions

# Patterns, so that a new level, script, pack or page needs no line here. One may match nothing.
game_files = levels/campaign levels/*.level levels/scripts/*.lua levels/tapes/*.tape \
	scripts/*.lua scripts/*/*.lua rooms/*.level \
	examples/*/campaign examples/*/*.level examples/*/README.md examples/*/scripts/*.lua \
	examples/*/tapes/*.tape
doc_files = README.md NEWS docs/*.md docs/*.png docs/*.svg

# Calls the shell's function `act SOURCE TARGET TOP_FOLDER` for each of those files.
act_on_files = \
	each() { \
	    (cd $(srcdir) && printf '%s\n' $$2) | while read -r file; do \
	        test -f "$(srcdir)/$$file" || continue; \
	        act "$(srcdir)/$$file" "$(DESTDIR)$$1/$$file" "$(DESTDIR)$$1" || exit; \
	    done; \
	}; \
	each "$(pkgdatadir)" '$(game_files)' && each "$(docdir)" '$(doc_files)'

install-data-local:
	act() { $(MKDIR_P) "$${2%/*}" && $(INSTALL_DATA) "$$1" "$$2"; }; $(act_on_files)
	$(MKDIR_P) "$(DESTDIR)$(completiondir)"
	$(INSTALL_DATA) $(srcdir)/completion/gulch "$(DESTDIR)$(completiondir)/gulch"
	echo "_gulch_installed='$(pkgdatadir)'" >>"$(DESTDIR)$(completiondir)/gulch"

uninstall-local:
	act() { \
	    rm -f "$$2" || return; \
	    folder=$${2%/*}; \
	    while rmdir "$$folder" 2>/dev/null && test "$$folder" != "$$3"; do folder=$${folder%/*}; done; \
	}; $(act_on_files)
	rm -f "$(DESTDIR)$(completiondir)/gulch"

# The tarball takes these folders whole, but for what a build in the source tree leaves there.
dist-hook:
	(cd $(srcdir) && find -L docs levels rooms scripts tests $$(test ! -d examples || echo examples) \
	    -name .deps -prune -o -type f \
	    ! -name '*.[oa]' ! -name '*.log' ! -name '*.trs' ! -name '*~' ! -name .dirstamp \
	    ! -name gulch.uninstalled -print) | \
	while read -r file; do \
	    case " $(check_PROGRAMS) $(EXTRA_PROGRAMS) " in *" $$file "*) continue ;; esac; \
	    test -f "$(distdir)/$$file" && continue; \
	    $(MKDIR_P) "$(distdir)/$${file%/*}" && cp -p "$(srcdir)/$$file" "$(distdir)/$$file" || exit; \
	done
