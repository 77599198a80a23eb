bin_tilestage_SOURCES += \
	%D%/problems_panel.c \
	%D%/problems_panel.h
