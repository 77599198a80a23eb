libshared_a_SOURCES += \
	%D%/hud.c \
	%D%/hud.h \
	%D%/hud_check.c \
	%D%/insight.c \
	%D%/insight.h \
	%D%/list.c \
	%D%/list.h \
	%D%/map.c \
	%D%/map.h \
	%D%/shapes.c \
	%D%/shapes.h \
	%D%/skin.c \
	%D%/skin.h \
	%D%/text.c \
	%D%/text.h \
	%D%/view.h \
	%D%/wording.c \
	%D%/wording.h \
	%D%/world.c \
	%D%/world.h
