# All of the editor that needs no GTK, for the window, the command line and the tests.
noinst_LIBRARIES += libeditor.a
libeditor_a_CFLAGS = $(AM_CFLAGS) $(TOOLS_CFLAGS)
libeditor_a_SHORTNAME = editor
libeditor_a_SOURCES =

# What a program adds to its LDADD.
EDITOR_LIBS = libeditor.a $(SHARED_LIBS) $(TOOLS_LIBS)

include %D%/document/local.mk
include %D%/tools/local.mk
include %D%/paint/local.mk
include %D%/verify/local.mk
include %D%/export/local.mk
include %D%/cli/local.mk
include %D%/ui/local.mk
