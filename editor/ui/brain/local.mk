bin_tilestage_SOURCES += \
	%D%/brain_outline.c \
	%D%/brain_outline.h \
	%D%/brain_page.c \
	%D%/brain_page.h \
	%D%/graph.c \
	%D%/graph.h \
	%D%/graph_drawing.c \
	%D%/graph_drawing.h \
	%D%/graph_routes.c \
	%D%/graph_view.c \
	%D%/graph_view.h \
	%D%/new_brain_dialog.c \
	%D%/new_brain_dialog.h
