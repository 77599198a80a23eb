bin_PROGRAMS += bin/tilestage
bin_tilestage_CFLAGS = $(AM_CFLAGS) $(GTK_CFLAGS) $(SDL_CFLAGS) \
	-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8 -DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8 \
	-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2 -DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2
bin_tilestage_LDADD = $(EDITOR_LIBS) $(GTK_LIBS) $(SDL_LIBS)
bin_tilestage_SHORTNAME = ui
bin_tilestage_SOURCES = \
	editor/main.c \
	%D%/application.c \
	%D%/application.h
EXTRA_DIST += %D%/.clang-tidy
include %D%/common/local.mk
include %D%/inspector/local.mk
include %D%/tileset/local.mk
include %D%/world/local.mk
include %D%/layers/local.mk
include %D%/play/local.mk
include %D%/problems/local.mk
include %D%/solver/local.mk
include %D%/tests/local.mk
include %D%/map/local.mk
include %D%/brain/local.mk
include %D%/prefab/local.mk
include %D%/settings/local.mk
include %D%/script/local.mk
include %D%/window/local.mk

UI_RESOURCES = \
	%D%/icons/ts-align-symbolic.svg \
	%D%/icons/ts-alike-symbolic.svg \
	%D%/icons/ts-all-layers-symbolic.svg \
	%D%/icons/ts-apply-symbolic.svg \
	%D%/icons/ts-any-state-symbolic.svg \
	%D%/icons/ts-arrange-symbolic.svg \
	%D%/icons/ts-block-symbolic.svg \
	%D%/icons/ts-brain-symbolic.svg \
	%D%/icons/ts-brush-symbolic.svg \
	%D%/icons/ts-capsule-symbolic.svg \
	%D%/icons/ts-clip-symbolic.svg \
	%D%/icons/ts-connect-symbolic.svg \
	%D%/icons/ts-ellipse-symbolic.svg \
	%D%/icons/ts-emit-symbolic.svg \
	%D%/icons/ts-eraser-symbolic.svg \
	%D%/icons/ts-fill-symbolic.svg \
	%D%/icons/ts-flip-across-symbolic.svg \
	%D%/icons/ts-flip-down-symbolic.svg \
	%D%/icons/ts-grid-symbolic.svg \
	%D%/icons/ts-map-symbolic.svg \
	%D%/icons/ts-marquee-symbolic.svg \
	%D%/icons/ts-material-symbolic.svg \
	%D%/icons/ts-minimap-symbolic.svg \
	%D%/icons/ts-oval-symbolic.svg \
	%D%/icons/ts-overlay-symbolic.svg \
	%D%/icons/ts-place-symbolic.svg \
	%D%/icons/ts-point-symbolic.svg \
	%D%/icons/ts-points-symbolic.svg \
	%D%/icons/ts-polygon-symbolic.svg \
	%D%/icons/ts-polyline-symbolic.svg \
	%D%/icons/ts-prefab-symbolic.svg \
	%D%/icons/ts-random-symbolic.svg \
	%D%/icons/ts-rectangle-symbolic.svg \
	%D%/icons/ts-screen-symbolic.svg \
	%D%/icons/ts-script-symbolic.svg \
	%D%/icons/ts-select-symbolic.svg \
	%D%/icons/ts-simulate-symbolic.svg \
	%D%/icons/ts-slow-symbolic.svg \
	%D%/icons/ts-settings-symbolic.svg \
	%D%/icons/ts-snap-symbolic.svg \
	%D%/icons/ts-solve-symbolic.svg \
	%D%/icons/ts-survey-symbolic.svg \
	%D%/icons/ts-step-symbolic.svg \
	%D%/icons/ts-state-symbolic.svg \
	%D%/icons/ts-target-symbolic.svg \
	%D%/icons/ts-template-symbolic.svg \
	%D%/icons/ts-terrain-symbolic.svg \
	%D%/icons/ts-text-symbolic.svg \
	%D%/icons/ts-tile-object-symbolic.svg \
	%D%/icons/ts-turn-symbolic.svg \
	%D%/icons/ts-wand-symbolic.svg \
	%D%/icons/ts-world-symbolic.svg \
	%D%/resources.xml \
	%D%/style.css \
	%D%/window/window.ui
EXTRA_DIST += $(UI_RESOURCES)

# Where it can, the resource compiler writes one string longer than ISO C promises.
nodist_bin_tilestage_SOURCES = %D%/resources.c
bin_tilestage_CFLAGS += -Wno-overlength-strings
CLEANFILES += %D%/resources.c
%D%/resources.c: $(UI_RESOURCES) data/icons/org.tilestage.Tilestage.svg
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(GLIB_COMPILE_RESOURCES) --generate-source --c-name=ts_ui \
		--sourcedir=$(top_srcdir)/%D% --target=$@ $(top_srcdir)/%D%/resources.xml
