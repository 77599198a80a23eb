libshared_a_SOURCES += \
	%D%/body.h \
	%D%/collision_build.c \
	%D%/collision_map.c \
	%D%/collision_map.h \
	%D%/collision_parts.h \
	%D%/grid.c \
	%D%/grid.h \
	%D%/motion.c \
	%D%/motion.h \
	%D%/motion_parts.h \
	%D%/nav_grid.c \
	%D%/nav_grid.h \
	%D%/nav_search.c \
	%D%/navigation.c \
	%D%/navigation.h \
	%D%/occupancy.c \
	%D%/occupancy.h \
	%D%/polygon.c \
	%D%/polygon.h \
	%D%/room.c \
	%D%/shape.c \
	%D%/shape.h \
	%D%/space.c \
	%D%/space.h \
	%D%/tile_edits.c \
	%D%/tile_edits.h \
	%D%/walking.c
