tests_core_tests_SOURCES += \
	%D%/hud_test.c \
	%D%/insight_test.c \
	%D%/map_test.c \
	%D%/text_test.c \
	%D%/world_test.c
