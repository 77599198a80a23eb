bin_tilestage_SOURCES += \
	%D%/file_chooser.c \
	%D%/file_chooser.h \
	%D%/page.c \
	%D%/page.h \
	%D%/portrait.c \
	%D%/portrait.h \
	%D%/viewport.c \
	%D%/viewport.h \
	%D%/widgets.c \
	%D%/widgets.h
