tests_core_tests_SOURCES += \
	%D%/link_test.c
