libshared_a_SOURCES += \
	%D%/history.c \
	%D%/history.h \
	%D%/link.c \
	%D%/link.h \
	%D%/packed_world.c \
	%D%/packed_world.h \
	%D%/probe.c \
	%D%/probe.h \
	%D%/probe_look.c \
	%D%/sight.c \
	%D%/sight.h \
	%D%/take.c \
	%D%/take.h \
	%D%/walk.c \
	%D%/walk.h
