tests_core_tests_SOURCES += \
	%D%/image_test.c \
	%D%/sound_test.c
