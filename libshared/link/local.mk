libshared_a_SOURCES += \
	%D%/link.c \
	%D%/link.h \
	%D%/probe.c \
	%D%/probe.h \
	%D%/probe_look.c \
	%D%/sight.c \
	%D%/sight.h
