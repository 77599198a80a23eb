libeditor_a_SOURCES += \
	%D%/painter.c \
	%D%/painter.h \
	%D%/picture.c \
	%D%/picture.h
