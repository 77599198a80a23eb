# All of the game but main, for the program and the tests.
noinst_LIBRARIES += libgame.a
libgame_a_CFLAGS = $(AM_CFLAGS) $(SDL_CFLAGS)
libgame_a_SHORTNAME = game
libgame_a_SOURCES = \
	%D%/clock.c \
	%D%/clock.h \
	%D%/debugging.c \
	%D%/debugging.h \
	%D%/flow.c \
	%D%/flow.h \
	%D%/flow_input.c \
	%D%/flow_loading.c \
	%D%/flow_parts.h \
	%D%/flow_play.c \
	%D%/host.c \
	%D%/host.h \
	%D%/input/devices.c \
	%D%/input/devices.h \
	%D%/input/input.c \
	%D%/input/input.h \
	%D%/input/labels.c \
	%D%/input/labels.h \
	%D%/input/navigator.c \
	%D%/input/navigator.h \
	%D%/input/sequences.c \
	%D%/input/sequences.h \
	%D%/input/signal.h \
	%D%/input/touch.c \
	%D%/input/touch.h \
	%D%/level.c \
	%D%/level.h \
	%D%/liaison.c \
	%D%/liaison.h \
	%D%/log.c \
	%D%/log.h \
	%D%/lookout.c \
	%D%/lookout.h \
	%D%/overlay.c \
	%D%/overlay.h \
	%D%/pipe.c \
	%D%/pipe.h \
	%D%/program.c \
	%D%/program.h \
	%D%/rewind.c \
	%D%/rewind.h \
	%D%/screenshot.c \
	%D%/screenshot.h \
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
	%D%/ui/menu.c \
	%D%/ui/menu.h \
	%D%/ui/menu_look.c \
	%D%/ui/page.c \
	%D%/ui/page.h \
	%D%/ui/pages.c \
	%D%/ui/pages.h \
	%D%/ui/pages_controls.c \
	%D%/ui/pages_options.c \
	%D%/ui/pages_scores.c \
	%D%/ui/picture.c \
	%D%/ui/picture.h \
	%D%/ui/talk_box.c \
	%D%/ui/talk_box.h \
	%D%/user/kept_runs.c \
	%D%/user/kept_runs.h \
	%D%/user/options.c \
	%D%/user/options.h \
	%D%/user/saved_game.c \
	%D%/user/saved_game.h \
	%D%/user/scores.c \
	%D%/user/scores.h \
	%D%/user/store.c \
	%D%/user/store.h \
	%D%/video/painter.c \
	%D%/video/painter.h \
	%D%/video/textures.c \
	%D%/video/textures.h \
	%D%/video/window.c \
	%D%/video/window.h

# What a program adds to its LDADD.
GAME_LIBS = libgame.a $(SHARED_LIBS) $(SDL_LIBS)

bin_PROGRAMS += bin/tilestage-game
bin_tilestage_game_CFLAGS = $(AM_CFLAGS) $(SDL_CFLAGS)
bin_tilestage_game_LDADD = $(GAME_LIBS)
bin_tilestage_game_SHORTNAME = game
bin_tilestage_game_SOURCES = %D%/main.c

# An exported game's program, where the slim one is not built. Its libraries are copied beside it.
# DT_RPATH, unlike DT_RUNPATH, also finds the libraries of those libraries.
runtimedir = $(pkglibexecdir)
runtime_PROGRAMS = libexec/tilestage/runtime
libexec_tilestage_runtime_CFLAGS = $(AM_CFLAGS) $(SDL_CFLAGS)
libexec_tilestage_runtime_LDADD = $(GAME_LIBS)
libexec_tilestage_runtime_LDFLAGS = -s -Wl,--disable-new-dtags,-rpath,'$$ORIGIN/lib'
libexec_tilestage_runtime_SHORTNAME = runtime
libexec_tilestage_runtime_SOURCES = %D%/exported.c
