tests_core_tests_SOURCES += \
	%D%/sound_test.c
