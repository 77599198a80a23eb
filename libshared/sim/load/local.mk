libshared_a_SOURCES += \
	%D%/archetype.c \
	%D%/landmarks.c \
	%D%/level.c \
	%D%/load.h \
	%D%/party.c \
	%D%/resolve.c \
	%D%/rules.c \
	%D%/start.c \
	%D%/variables.c
