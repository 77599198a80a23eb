tests_core_tests_SOURCES += \
	%D%/catalog_test.c \
	%D%/image_test.c \
	%D%/sound_test.c
