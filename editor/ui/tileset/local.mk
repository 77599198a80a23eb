bin_tilestage_SOURCES += \
	%D%/extraction_dialog.c \
	%D%/mode_animation.c \
	%D%/mode_shapes.c \
	%D%/mode_terrain.c \
	%D%/mode_tiles.c \
	%D%/renumbering_dialog.c \
	%D%/sheet_view.c \
	%D%/slicing_dialog.c \
	%D%/tileset_dialogs.h \
	%D%/tileset_forms.c \
	%D%/tileset_page.c \
	%D%/tileset_page.h \
	%D%/tileset_parts.h \
	%D%/tileset_view.c \
	%D%/tileset_view.h
