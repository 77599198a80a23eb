bin_tilestage_SOURCES += \
	%D%/solver_actions.c \
	%D%/solver_drawing.c \
	%D%/solver_panel.c \
	%D%/solver_ui.h
