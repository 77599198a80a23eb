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
	%D%/merge_random_test.c \
	%D%/merge_test.c \
	%D%/objects_test.c \
	%D%/prefab_test.c \
	%D%/problems_test.c \
	%D%/reach_test.c \
	%D%/references_test.c \
	%D%/review_test.c \
	%D%/rewrite_test.c \
	%D%/runs_test.c \
	%D%/script_test.c \
	%D%/settings_test.c \
	%D%/showcase_test.c \
	%D%/solver_test.c \
	%D%/structure_test.c \
	%D%/terrain_test.c \
	%D%/tiles_test.c \
	%D%/tileset_test.c \
	%D%/tools_test.c \
	%D%/workbench_test.c

# These need SDL, which only the game's tests link.
tests_game_tests_SOURCES += \
	%D%/pads_test.c \
	editor/ui/settings/pads.c
