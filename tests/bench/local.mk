# What must be built before the benchmarks run.
BENCH_NEEDS = bin/tilestage-game$(EXEEXT) bin/tilestage-cli$(EXEEXT) bin/sim-bench$(EXEEXT) bin/brain-bench$(EXEEXT) all-local
BENCH_NEEDS += bin/tilestage$(EXEEXT) bin/editor-bench$(EXEEXT) bin/history-bench$(EXEEXT)

# Built with the tests, so that it cannot rot, and never installed.
check_PROGRAMS += bin/sim-bench
bin_sim_bench_LDADD = $(SHARED_LIBS)
bin_sim_bench_SOURCES = %D%/scene.h %D%/sim_bench.c

check_PROGRAMS += bin/brain-bench
bin_brain_bench_LDADD = $(SHARED_LIBS)
bin_brain_bench_SOURCES = %D%/brain_bench.c %D%/guard_switch.c %D%/guard_switch.h %D%/scene.h

check_PROGRAMS += bin/history-bench
bin_history_bench_LDADD = $(SHARED_LIBS)
bin_history_bench_SOURCES = %D%/history_bench.c

check_PROGRAMS += bin/editor-bench
bin_editor_bench_CFLAGS = $(AM_CFLAGS) $(TOOLS_CFLAGS)
bin_editor_bench_LDADD = $(EDITOR_LIBS)
bin_editor_bench_SOURCES = %D%/editor_bench.c

EXTRA_DIST += \
	%D%/editor.py \
	%D%/editor_objects.py \
	%D%/game.py \
	%D%/game_scene.py \
	%D%/harness.py \
	%D%/maps.py \
	%D%/peer_chipmunk.c \
	%D%/peer_love \
	%D%/peer_entt.cpp \
	%D%/playtest.py \
	%D%/run.py \
	%D%/simulation.py \
	%D%/solver.py

# make bench [BENCH='--rounds 3 render']
.PHONY: bench
bench: $(BUILT_SOURCES) config.h $(BENCH_NEEDS)
	$(PYTHON) -B $(top_srcdir)/%D%/run.py $(BENCH)
