bin_tilestage_SOURCES += \
	%D%/field_row.c \
	%D%/field_row.h \
	%D%/inspector.c \
	%D%/inspector.h
