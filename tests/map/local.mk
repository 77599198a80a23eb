tests_core_tests_SOURCES += \
	%D%/cases_test.c \
	%D%/edits_test.c \
	%D%/geometry_test.c \
	%D%/read_test.c \
	%D%/write_test.c
