bin_tilestage_SOURCES += \
	%D%/world_maps.c \
	%D%/world_maps.h \
	%D%/world_page.c \
	%D%/world_page.h \
	%D%/world_view.c \
	%D%/world_view.h
