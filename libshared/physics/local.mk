libshared_a_SOURCES += \
	%D%/body.h \
	%D%/collision_map.h \
	%D%/grid.c \
	%D%/grid.h \
	%D%/polygon.c \
	%D%/polygon.h \
	%D%/shape.c \
	%D%/shape.h \
	%D%/tile_edits.c \
	%D%/tile_edits.h
