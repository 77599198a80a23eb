libeditor_a_SOURCES += \
	%D%/brush.c \
	%D%/fill.c \
	%D%/objects.c \
	%D%/objects.h \
	%D%/place.c \
	%D%/tool.h \
	%D%/toolbox.c \
	%D%/toolbox.h
