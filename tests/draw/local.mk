tests_core_tests_SOURCES += \
	%D%/map_test.c \
	%D%/text_test.c \
	%D%/world_test.c
