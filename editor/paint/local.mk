libeditor_a_SOURCES += \
	%D%/painter.c \
	%D%/painter.h \
	%D%/picture.c \
	%D%/picture.h \
	%D%/tile_painter.c \
	%D%/tile_painter.h \
	%D%/tile_sprites.c \
	%D%/tile_sprites.h
