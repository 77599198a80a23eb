libshared_a_SOURCES += \
	%D%/commands.h \
	%D%/components.h \
	%D%/content.c \
	%D%/content.h \
	%D%/look.c \
	%D%/look.h \
	%D%/queries.c \
	%D%/queries.h \
	%D%/run.c \
	%D%/run.h \
	%D%/run_play.c \
	%D%/run_play.h \
	%D%/run_record.c \
	%D%/run_record.h \
	%D%/runner.c \
	%D%/runner.h \
	%D%/senses.c \
	%D%/senses.h \
	%D%/sheet.c \
	%D%/sheet.h \
	%D%/spawn.c \
	%D%/spawn.h \
	%D%/step.c \
	%D%/trace.c \
	%D%/trace.h \
	%D%/vocabulary.c \
	%D%/vocabulary.h \
	%D%/workspace.h \
	%D%/world.c \
	%D%/world.h

include %D%/load/local.mk
include %D%/nodes/local.mk
include %D%/systems/local.mk
include %D%/tables/local.mk
