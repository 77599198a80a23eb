E2E_TESTS = \
	%D%/automap_test.py \
	%D%/brain_test.py \
	%D%/check_test.py \
	%D%/cli_test.py \
	%D%/hero_test.py \
	%D%/convert_test.py \
	%D%/merge_test.py \
	%D%/public_maps_test.py \
	%D%/released_test.py \
	%D%/render_test.py \
	%D%/editor_test.py \
	%D%/export_test.py \
	%D%/install_test.py \
	%D%/chinese_test.py \
	%D%/window_test.py \
	%D%/dialogs_test.py \
	%D%/settings_test.py \
	%D%/look_test.py \
	%D%/map_tools_test.py \
	%D%/prefab_test.py \
	%D%/problems_test.py \
	%D%/arena_test.py \
	%D%/platformer_test.py \
	%D%/playtest_test.py \
	%D%/testing_test.py \
	%D%/tutorial_test.py \
	%D%/game_link_test.py \
	%D%/game_project_test.py \
	%D%/game_test.py \
	%D%/game_window_test.py \
	%D%/rewind_test.py \
	%D%/runs_test.py \
	%D%/shooter_test.py \
	%D%/solver_test.py \
	%D%/standard_test.py

TESTS += $(E2E_TESTS)
EXTRA_DIST += \
	$(E2E_TESTS) \
	%D%/brain_driver.py \
	%D%/editor_driver.py \
	%D%/exports.py \
	%D%/levels.py \
	%D%/offerings.py \
	%D%/pictures.py \
	%D%/playtest_driver.py \
	%D%/prefab_driver.py \
	%D%/programs.py \
	%D%/samples.py \
	%D%/shipping_test.py \
	%D%/tones.py \
	%D%/run.py
