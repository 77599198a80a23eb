# All of the game but main, for the program and the tests.
noinst_LIBRARIES += libgame.a
libgame_a_CFLAGS = $(AM_CFLAGS) $(SDL_CFLAGS)
libgame_a_SHORTNAME = game
libgame_a_SOURCES = \
	%D%/banner.c \
	%D%/banner.h \
	%D%/clock.c \
	%D%/clock.h \
	%D%/input.c \
	%D%/input.h \
	%D%/level.c \
	%D%/level.h \
	%D%/painter.c \
	%D%/painter.h \
	%D%/pipe.c \
	%D%/pipe.h \
	%D%/program.c \
	%D%/program.h \
	%D%/settings.c \
	%D%/settings.h \
	%D%/speaker.c \
	%D%/speaker.h \
	%D%/stage.c \
	%D%/stage.h \
	%D%/stream.c \
	%D%/stream.h \
	%D%/tape.c \
	%D%/tape.h \
	%D%/textures.c \
	%D%/textures.h \
	%D%/window.c \
	%D%/window.h

# What a program adds to its LDADD.
GAME_LIBS = libgame.a $(SHARED_LIBS) $(SDL_LIBS)

bin_PROGRAMS += bin/tilestage-game
bin_tilestage_game_CFLAGS = $(AM_CFLAGS) $(SDL_CFLAGS)
bin_tilestage_game_LDADD = $(GAME_LIBS)
bin_tilestage_game_SHORTNAME = game
bin_tilestage_game_SOURCES = %D%/main.c
