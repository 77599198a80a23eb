libshared_a_SOURCES += \
	%D%/agent.c \
	%D%/agent.h \
	%D%/brain.h \
	%D%/compile.c \
	%D%/composites.c \
	%D%/composites.h \
	%D%/expression.c \
	%D%/expression.h \
	%D%/memory.h
