bin_tilestage_SOURCES += \
	%D%/prefab_page.c \
	%D%/prefab_page.h
