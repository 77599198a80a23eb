bin_PROGRAMS += bin/tilestage-cli
bin_tilestage_cli_CFLAGS = $(AM_CFLAGS) $(TOOLS_CFLAGS)
bin_tilestage_cli_LDADD = $(EDITOR_LIBS)
bin_tilestage_cli_SHORTNAME = cli
bin_tilestage_cli_SOURCES = \
	%D%/automap.c \
	%D%/check.c \
	%D%/commands.h \
	%D%/convert.c \
	%D%/export.c \
	%D%/main.c \
	%D%/merge.c \
	%D%/new.c \
	%D%/render.c \
	%D%/solve.c \
	%D%/test.c \
	%D%/translate.c
