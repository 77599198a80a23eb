tests_core_tests_SOURCES += \
	%D%/world_test.c
