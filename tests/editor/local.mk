tests_editor_tests_SOURCES += \
	%D%/fixture.c \
	%D%/fixture.h \
	%D%/history_test.c \
	%D%/tools_test.c \
	%D%/workbench_test.c
