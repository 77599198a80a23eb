tests_core_tests_SOURCES += \
	%D%/mixer_test.c
