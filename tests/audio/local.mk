tests_core_tests_SOURCES += \
	%D%/jukebox_test.c \
	%D%/mixer_test.c
