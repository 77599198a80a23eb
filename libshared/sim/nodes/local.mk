libshared_a_SOURCES += \
	%D%/combat.c \
	%D%/effects.c \
	%D%/movement.c \
	%D%/nodes.h \
	%D%/senses.c
