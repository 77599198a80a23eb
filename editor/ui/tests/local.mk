bin_tilestage_SOURCES += \
	%D%/heat_map.c \
	%D%/heat_map.h \
	%D%/panels.h \
	%D%/run_panel.c \
	%D%/run_panel.h \
	%D%/test_dialog.c \
	%D%/test_dialog.h \
	%D%/testers_panel.c \
	%D%/tests_panel.c
