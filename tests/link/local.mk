tests_core_tests_SOURCES += \
	%D%/history_test.c \
	%D%/link_test.c
