libshared_a_SOURCES += \
	%D%/list.c \
	%D%/list.h \
	%D%/map.c \
	%D%/map.h \
	%D%/text.c \
	%D%/text.h \
	%D%/view.h \
	%D%/world.c \
	%D%/world.h
