libshared_a_SOURCES += \
	%D%/body.h \
	%D%/grid.h \
	%D%/shape.h \
	%D%/tile_edits.h
