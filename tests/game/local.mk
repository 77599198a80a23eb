tests_game_tests_SOURCES += \
	%D%/arena_test.c \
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
	%D%/released_test.c \
	%D%/rewind_test.c \
	%D%/sound_test.c \
	%D%/window_test.c

# The calls that probes.c stands in for.
tests_game_tests_LDFLAGS = \
	-Wl,--wrap=SDL_RenderGeometry,--wrap=SDL_Delay,--wrap=SDL_OpenAudioDevice,--wrap=ts_draw_text \
	-Wl,--wrap=SDL_CreateRenderer,--wrap=SDL_GetRendererInfo,--wrap=SDL_RenderSetVSync \
	-Wl,--wrap=SDL_GetCurrentVideoDriver,--wrap=SDL_GL_GetCurrentContext \
	-Wl,--wrap=SDL_GL_GetProcAddress,--wrap=ts_disk_kind
