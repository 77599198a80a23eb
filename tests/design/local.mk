tests_core_tests_SOURCES += \
	%D%/design_test.c
