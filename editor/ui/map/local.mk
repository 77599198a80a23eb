bin_tilestage_SOURCES += \
	%D%/canvas.c \
	%D%/canvas.h \
	%D%/canvas_drawing.c \
	%D%/canvas_drawing.h \
	%D%/layers_panel.c \
	%D%/layers_panel.h \
	%D%/map_page.c \
	%D%/map_page.h \
	%D%/picture_cache.c \
	%D%/picture_cache.h \
	%D%/prefab_palette.c \
	%D%/prefab_palette.h \
	%D%/tile_palette.c \
	%D%/tile_palette.h
