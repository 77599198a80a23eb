libshared_a_SOURCES += \
	%D%/combat.c \
	%D%/entity.c \
	%D%/game.c \
	%D%/movement.c \
	%D%/tables.h
