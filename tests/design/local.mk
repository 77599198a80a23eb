tests_core_tests_SOURCES += \
	%D%/design_test.c \
	%D%/settings_test.c
