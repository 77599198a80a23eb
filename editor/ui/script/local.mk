bin_tilestage_SOURCES += \
	%D%/find_bar.c \
	%D%/find_bar.h \
	%D%/script_completion.c \
	%D%/script_completion.h \
	%D%/script_faults.c \
	%D%/script_faults.h \
	%D%/script_page.c \
	%D%/script_page.h
