libshared_a_SOURCES += \
	%D%/link.c \
	%D%/link.h
