tests_core_tests_SOURCES += \
	%D%/ecs_test.c
