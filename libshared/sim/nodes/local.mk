libshared_a_SOURCES += \
	%D%/body.c \
	%D%/combat.c \
	%D%/effects.c \
	%D%/game.c \
	%D%/movement.c \
	%D%/nodes.h \
	%D%/placing.c \
	%D%/routes.c \
	%D%/scripts.c \
	%D%/senses.c \
	%D%/steering.c \
	%D%/steering.h \
	%D%/talk.c \
	%D%/values.c
