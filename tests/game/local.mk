tests_game_tests_SOURCES += \
	%D%/clock_test.c \
	%D%/dialogue_test.c \
	%D%/driver.c \
	%D%/driver.h \
	%D%/flow_test.c \
	%D%/input_test.c \
	%D%/menus_test.c \
	%D%/painter_test.c \
	%D%/picture_test.c \
	%D%/probes.c \
	%D%/probes.h \
	%D%/sound_test.c \
	%D%/window_test.c
