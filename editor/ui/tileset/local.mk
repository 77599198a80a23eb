bin_tilestage_SOURCES += \
	%D%/tileset_page.c \
	%D%/tileset_page.h \
	%D%/tileset_view.c \
	%D%/tileset_view.h
