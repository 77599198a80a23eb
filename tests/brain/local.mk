tests_core_tests_SOURCES += \
	%D%/agent_test.c
