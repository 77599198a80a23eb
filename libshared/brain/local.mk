libshared_a_SOURCES += \
	%D%/agent.c \
	%D%/agent.h \
	%D%/brain.h \
	%D%/compile.c \
	%D%/compile_fields.c \
	%D%/compile_nodes.c \
	%D%/compile_units.c \
	%D%/compiler.h \
	%D%/composites.c \
	%D%/composites.h \
	%D%/evaluate.c \
	%D%/expression.c \
	%D%/expression.h \
	%D%/memory.h \
	%D%/node.c \
	%D%/plan.c \
	%D%/renewal.c \
	%D%/renewal.h \
	%D%/script.c \
	%D%/script.h \
	%D%/script_library.c \
	%D%/script_source.c \
	%D%/script_tables.c \
	%D%/script_tokens.h \
	%D%/timing.c \
	%D%/watch.c \
	%D%/watch.h
