E2E_TESTS = \
	%D%/cli_test.py \
	%D%/standard_test.py

TESTS += $(E2E_TESTS)
EXTRA_DIST += \
	$(E2E_TESTS) \
	%D%/programs.py \
	%D%/run.py
