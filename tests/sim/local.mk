tests_core_tests_SOURCES += \
	%D%/actions_test.c \
	%D%/allocation_test.c \
	%D%/arena_test.c \
	%D%/bodies_test.c \
	%D%/camera_test.c \
	%D%/carrying_test.c \
	%D%/combat_test.c \
	%D%/conditions_test.c \
	%D%/events_test.c \
	%D%/faults_test.c \
	%D%/level_test.c \
	%D%/movers_test.c \
	%D%/navigation_test.c \
	%D%/platform_mover_test.c \
	%D%/platformer_test.c \
	%D%/props_test.c \
	%D%/random_brains_test.c \
	%D%/reload_test.c \
	%D%/replay_test.c \
	%D%/run_test.c \
	%D%/script_test.c \
	%D%/shooter_test.c \
	%D%/sprite_test.c \
	%D%/standard_test.c \
	%D%/talk_test.c \
	%D%/trees_test.c \
	%D%/world_test.c
