libshared_a_SOURCES += \
	%D%/commands.h \
	%D%/components.h \
	%D%/content.h \
	%D%/look.h \
	%D%/runner.h \
	%D%/sheet.h \
	%D%/vocabulary.h \
	%D%/world.h
