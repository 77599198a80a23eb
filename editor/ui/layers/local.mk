bin_tilestage_SOURCES += \
	%D%/automap_actions.c \
	%D%/layer_actions.c \
	%D%/layers_panel.c \
	%D%/map_actions.c \
	%D%/map_dialogs.c \
	%D%/structure.c \
	%D%/structure.h \
	%D%/structure_parts.h
