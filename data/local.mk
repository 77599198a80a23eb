standarddir = $(pkgdatadir)/standard

standardartdir = $(standarddir)/art
dist_standardart_DATA = \
	data/standard/art/checkpoint.png \
	data/standard/art/checkpoint.tsx \
	data/standard/art/coin.png \
	data/standard/art/coin.tsx \
	data/standard/art/door.png \
	data/standard/art/door.tsx \
	data/standard/art/exit.png \
	data/standard/art/exit.tsx \
	data/standard/art/goal.png \
	data/standard/art/goal.tsx \
	data/standard/art/guard.png \
	data/standard/art/guard.tsx \
	data/standard/art/hero.png \
	data/standard/art/hero.tsx \
	data/standard/art/key.png \
	data/standard/art/key.tsx \
	data/standard/art/platform.png \
	data/standard/art/platform.tsx \
	data/standard/art/sign.png \
	data/standard/art/sign.tsx \
	data/standard/art/slash.png \
	data/standard/art/slash.tsx \
	data/standard/art/spark.png \
	data/standard/art/spark.tsx \
	data/standard/art/spawner.png \
	data/standard/art/spawner.tsx \
	data/standard/art/switch.png \
	data/standard/art/switch.tsx \
	data/standard/art/turret-barrel.png \
	data/standard/art/turret-barrel.tsx \
	data/standard/art/turret-shot.png \
	data/standard/art/turret-shot.tsx \
	data/standard/art/turret.png \
	data/standard/art/turret.tsx \
	data/standard/art/walker.png \
	data/standard/art/walker.tsx

standardfontsdir = $(standarddir)/fonts
dist_standardfonts_DATA = \
	data/standard/fonts/tilestage.ttf

standardmapsdir = $(standarddir)/maps
dist_standardmaps_DATA = \
	data/standard/maps/start.tmx

standardpodir = $(standarddir)/po
dist_standardpo_DATA = \
	data/standard/po/zh_CN.po \
	data/standard/po/zh_TW.po

standardsoundsdir = $(standarddir)/sounds
dist_standardsounds_DATA = \
	data/standard/sounds/accept.wav \
	data/standard/sounds/alert.wav \
	data/standard/sounds/back.wav \
	data/standard/sounds/coin.wav \
	data/standard/sounds/die.wav \
	data/standard/sounds/door.wav \
	data/standard/sounds/hit.wav \
	data/standard/sounds/hurt.wav \
	data/standard/sounds/jump.wav \
	data/standard/sounds/key.wav \
	data/standard/sounds/kindle.wav \
	data/standard/sounds/land.wav \
	data/standard/sounds/lever.wav \
	data/standard/sounds/roll.wav \
	data/standard/sounds/shot.wav \
	data/standard/sounds/swing.wav \
	data/standard/sounds/tick.wav \
	data/standard/sounds/win.wav

standardtilesetsdir = $(standarddir)/tilesets
dist_standardtilesets_DATA = \
	data/standard/tilesets/meadow-hills.png \
	data/standard/tilesets/meadow-mountains.png \
	data/standard/tilesets/meadow-sky.png \
	data/standard/tilesets/meadow.png \
	data/standard/tilesets/meadow.tsx

appicondir = $(datadir)/icons/hicolor/scalable/apps
dist_appicon_DATA = data/icons/org.tilestage.Tilestage.svg

include data/desktop/local.mk

EXTRA_DIST += \
	data/standard/generators/README.md \
	data/standard/generators/automap.py \
	data/standard/generators/canvas.py \
	data/standard/generators/effects.py \
	data/standard/generators/figure.py \
	data/standard/generators/font.py \
	data/standard/generators/generate.py \
	data/standard/generators/glyphs.py \
	data/standard/generators/guard.py \
	data/standard/generators/hero.py \
	data/standard/generators/level.py \
	data/standard/generators/meadow.py \
	data/standard/generators/palette.py \
	data/standard/generators/props.py \
	data/standard/generators/scenery.py \
	data/standard/generators/sounds.py \
	data/standard/generators/synth.py \
	data/standard/generators/terrain.py \
	data/standard/generators/tiled.py \
	data/standard/generators/truetype.py \
	data/standard/generators/walker.py

dist_standard_DATA = \
	data/standard/automap-tiles.png \
	data/standard/automap-tiles.tsx \
	data/standard/icon.png \
	data/standard/project.tilestage

standardbrainsdir = $(standarddir)/brains
dist_standardbrains_DATA = \
	data/standard/brains/checkpoint.brain \
	data/standard/brains/coin.brain \
	data/standard/brains/door.brain \
	data/standard/brains/exit.brain \
	data/standard/brains/goal.brain \
	data/standard/brains/guard.brain \
	data/standard/brains/hero.brain \
	data/standard/brains/key.brain \
	data/standard/brains/sign.brain \
	data/standard/brains/switch.brain \
	data/standard/brains/trigger.brain \
	data/standard/brains/turret.brain \
	data/standard/brains/walker.brain

standardprefabsdir = $(standarddir)/prefabs
dist_standardprefabs_DATA = \
	data/standard/prefabs/checkpoint.prefab \
	data/standard/prefabs/coin.prefab \
	data/standard/prefabs/door.prefab \
	data/standard/prefabs/exit.prefab \
	data/standard/prefabs/goal.prefab \
	data/standard/prefabs/guard.prefab \
	data/standard/prefabs/hero-slash.prefab \
	data/standard/prefabs/hero.prefab \
	data/standard/prefabs/key.prefab \
	data/standard/prefabs/platform.prefab \
	data/standard/prefabs/room.prefab \
	data/standard/prefabs/sign.prefab \
	data/standard/prefabs/spawner.prefab \
	data/standard/prefabs/switch.prefab \
	data/standard/prefabs/trigger.prefab \
	data/standard/prefabs/turret-barrel.prefab \
	data/standard/prefabs/turret-shot.prefab \
	data/standard/prefabs/turret.prefab \
	data/standard/prefabs/walker.prefab

# The samples and the manual are whole folders. The list has a line for each file, then one
# for its place.
samplesdir = $(pkgdatadir)/samples
EXTRA_DIST += data/samples
LIST_FOLDERS = cd "$(top_srcdir)" && { \
	find data/samples/*/ \( -name generators -o -path data/samples/studio/ \) -prune -o -type f -print | \
		sed 'p; s|^data/samples|$(samplesdir)|'; \
	find README.md COPYING docs -type f | sed 'p; s|^|$(docdir)/|'; }

install-data-local:
	($(LIST_FOLDERS)) | while read -r file && read -r place; do \
		$(MKDIR_P) "$(DESTDIR)$${place%/*}" && \
		$(INSTALL_DATA) "$(top_srcdir)/$$file" "$(DESTDIR)$$place" || exit 1; \
	done

uninstall-local:
	($(LIST_FOLDERS)) | while read -r file && read -r place; do rm -f "$(DESTDIR)$$place"; done
