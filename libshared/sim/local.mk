libshared_a_SOURCES += \
	%D%/commands.h \
	%D%/components.h \
	%D%/content.h \
	%D%/look.h \
	%D%/run.c \
	%D%/run.h \
	%D%/run_play.c \
	%D%/run_play.h \
	%D%/run_record.c \
	%D%/run_record.h \
	%D%/runner.h \
	%D%/sheet.h \
	%D%/trace.c \
	%D%/trace.h \
	%D%/vocabulary.h \
	%D%/world.h
