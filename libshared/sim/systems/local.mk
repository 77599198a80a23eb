libshared_a_SOURCES += \
	%D%/activity.c \
	%D%/animation.c \
	%D%/bodies.c \
	%D%/brains.c \
	%D%/camera.c \
	%D%/contacts.c \
	%D%/emitters.c \
	%D%/family.c \
	%D%/fixtures.c \
	%D%/health.c \
	%D%/hits.c \
	%D%/movers.c \
	%D%/path_mover.c \
	%D%/platform_mover.c \
	%D%/players.c \
	%D%/pushing.c \
	%D%/resets.c \
	%D%/shots.c \
	%D%/systems.h \
	%D%/talk.c \
	%D%/ways.c
