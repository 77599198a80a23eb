# What must be built before the benchmarks run.
BENCH_NEEDS = bin/tilestage-cli$(EXEEXT)

EXTRA_DIST += \
	%D%/harness.py \
	%D%/maps.py \
	%D%/run.py

# make bench [BENCH='--rounds 3 render']
.PHONY: bench
bench: $(BUILT_SOURCES) config.h $(BENCH_NEEDS)
	$(PYTHON) -B $(top_srcdir)/%D%/run.py $(BENCH)
