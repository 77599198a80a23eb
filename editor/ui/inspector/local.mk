bin_tilestage_SOURCES += \
	%D%/completion.c \
	%D%/completion.h \
	%D%/field_row.c \
	%D%/field_row.h \
	%D%/inspector.c \
	%D%/inspector.h \
	%D%/row_dialogs.c \
	%D%/row_dialogs.h
