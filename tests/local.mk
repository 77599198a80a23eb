# Every test speaks TAP, so that each case counts on its own.
TAP_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
LOG_DRIVER = $(TAP_DRIVER)
TEST_EXTENSIONS = .py
PY_LOG_DRIVER = $(TAP_DRIVER)
PY_LOG_COMPILER = $(PYTHON) -B $(top_srcdir)/tests/e2e/run.py
AM_TESTS_ENVIRONMENT = export TS_SOURCE='$(abs_top_srcdir)' TS_BUILD='$(abs_top_builddir)';

TEST_CFLAGS = $(AM_CFLAGS) $(CHECK_CFLAGS)
TEST_LIBS = libtest.a $(CHECK_LIBS)

check_LIBRARIES += libtest.a
libtest_a_CFLAGS = $(TEST_CFLAGS)
libtest_a_SHORTNAME = test
libtest_a_SOURCES =
include %D%/support/local.mk

# The C tests, which also run under the sanitizers.
UNIT_TESTS = tests/core-tests
tests_core_tests_CFLAGS = $(TEST_CFLAGS) $(CORE_CFLAGS)
tests_core_tests_LDADD = $(TEST_LIBS) $(SHARED_LIBS)
tests_core_tests_LDFLAGS = -Wl,--wrap=calloc,--wrap=realloc
tests_core_tests_SHORTNAME = test
tests_core_tests_SOURCES =
include %D%/base/local.mk
include %D%/map/local.mk
include %D%/design/local.mk
include %D%/brain/local.mk
include %D%/sim/local.mk
include %D%/link/local.mk
include %D%/physics/local.mk
include %D%/ecs/local.mk
include %D%/draw/local.mk
include %D%/audio/local.mk
include %D%/asset/local.mk

UNIT_TESTS += tests/paint-tests
tests_paint_tests_CFLAGS = $(TEST_CFLAGS) $(TOOLS_CFLAGS)
tests_paint_tests_LDADD = $(TEST_LIBS) $(EDITOR_LIBS)
tests_paint_tests_SHORTNAME = test
tests_paint_tests_SOURCES =
include %D%/paint/local.mk

UNIT_TESTS += tests/game-tests
tests_game_tests_CFLAGS = $(TEST_CFLAGS) $(SDL_CFLAGS)
tests_game_tests_LDADD = $(TEST_LIBS) $(GAME_LIBS)
tests_game_tests_SHORTNAME = test
tests_game_tests_SOURCES =
include %D%/game/local.mk

UNIT_TESTS += tests/editor-tests
tests_editor_tests_CFLAGS = $(TEST_CFLAGS) $(TOOLS_CFLAGS)
tests_editor_tests_LDADD = $(TEST_LIBS) $(EDITOR_LIBS)
tests_editor_tests_SHORTNAME = test
tests_editor_tests_SOURCES =
include %D%/editor/local.mk

# Only the tests with pinned hashes, for `./dev compilers`.
EXTRA_PROGRAMS += tests/pinned-tests
tests_pinned_tests_CFLAGS = $(tests_core_tests_CFLAGS)
tests_pinned_tests_LDADD = $(tests_core_tests_LDADD)
tests_pinned_tests_SHORTNAME = pinned
tests_pinned_tests_SOURCES = %D%/sim/replay_test.c %D%/sim/world_test.c

check_PROGRAMS += $(UNIT_TESTS)
TESTS += $(UNIT_TESTS)

EXTRA_DIST += %D%/fixtures

include %D%/e2e/local.mk
include %D%/bench/local.mk
include %D%/fuzz/local.mk

.PHONY: check-units
check-units: $(BUILT_SOURCES) config.h
	$(MAKE) $(AM_MAKEFLAGS) $(UNIT_TESTS)
	$(MAKE) $(AM_MAKEFLAGS) check-TESTS TESTS='$(UNIT_TESTS)'
