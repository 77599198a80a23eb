tests_editor_tests_SOURCES += \
	%D%/brain_test.c \
	%D%/chores_test.c \
	%D%/debugger_test.c \
	%D%/fixture.c \
	%D%/fixture.h \
	%D%/form_test.c \
	%D%/guard_test.c \
	%D%/history_test.c \
	%D%/job_test.c \
	%D%/objects_test.c \
	%D%/references_test.c \
	%D%/rewrite_test.c \
	%D%/prefab_test.c \
	%D%/reach_test.c \
	%D%/showcase_test.c \
	%D%/structure_test.c \
	%D%/terrain_test.c \
	%D%/tiles_test.c \
	%D%/tileset_test.c \
	%D%/tools_test.c \
	%D%/workbench_test.c
