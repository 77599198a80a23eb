libshared_a_SOURCES += \
	%D%/archetype.c \
	%D%/level.c \
	%D%/load.h \
	%D%/resolve.c \
	%D%/start.c
