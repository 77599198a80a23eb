tests_core_tests_SOURCES += \
	%D%/run_test.c
