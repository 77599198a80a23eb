bin_tilestage_SOURCES += \
	%D%/actions.c \
	%D%/actions.h \
	%D%/audition.c \
	%D%/audition.h \
	%D%/dialogs.c \
	%D%/dialogs.h \
	%D%/figures.c \
	%D%/figures.h \
	%D%/file_chooser.c \
	%D%/file_chooser.h \
	%D%/page.c \
	%D%/page.h \
	%D%/panes.c \
	%D%/picture_cache.c \
	%D%/picture_cache.h \
	%D%/portrait.c \
	%D%/portrait.h \
	%D%/usages.c \
	%D%/usages.h \
	%D%/usages_renaming.c \
	%D%/viewport.c \
	%D%/viewport.h \
	%D%/widgets.c \
	%D%/widgets.h
