<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilestage/Tilestage">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">window/window.ui</file>
  </gresource>
  <gresource prefix="/org/tilestage/Tilestage/icons/scalable/apps">
    <file alias="org.tilestage.Tilestage.svg">../../data/icons/org.tilestage.Tilestage.svg</file>
  </gresource>
  <gresource prefix="/org/tilestage/Tilestage/icons/scalable/actions">
    <file alias="ts-align-symbolic.svg">icons/ts-align-symbolic.svg</file>
    <file alias="ts-alike-symbolic.svg">icons/ts-alike-symbolic.svg</file>
    <file alias="ts-all-layers-symbolic.svg">icons/ts-all-layers-symbolic.svg</file>
    <file alias="ts-apply-symbolic.svg">icons/ts-apply-symbolic.svg</file>
    <file alias="ts-any-state-symbolic.svg">icons/ts-any-state-symbolic.svg</file>
    <file alias="ts-arrange-symbolic.svg">icons/ts-arrange-symbolic.svg</file>
    <file alias="ts-block-symbolic.svg">icons/ts-block-symbolic.svg</file>
    <file alias="ts-brain-symbolic.svg">icons/ts-brain-symbolic.svg</file>
    <file alias="ts-brush-symbolic.svg">icons/ts-brush-symbolic.svg</file>
    <file alias="ts-capsule-symbolic.svg">icons/ts-capsule-symbolic.svg</file>
    <file alias="ts-clip-symbolic.svg">icons/ts-clip-symbolic.svg</file>
    <file alias="ts-connect-symbolic.svg">icons/ts-connect-symbolic.svg</file>
    <file alias="ts-ellipse-symbolic.svg">icons/ts-ellipse-symbolic.svg</file>
    <file alias="ts-emit-symbolic.svg">icons/ts-emit-symbolic.svg</file>
    <file alias="ts-eraser-symbolic.svg">icons/ts-eraser-symbolic.svg</file>
    <file alias="ts-fill-symbolic.svg">icons/ts-fill-symbolic.svg</file>
    <file alias="ts-flip-across-symbolic.svg">icons/ts-flip-across-symbolic.svg</file>
    <file alias="ts-flip-down-symbolic.svg">icons/ts-flip-down-symbolic.svg</file>
    <file alias="ts-grid-symbolic.svg">icons/ts-grid-symbolic.svg</file>
    <file alias="ts-map-symbolic.svg">icons/ts-map-symbolic.svg</file>
    <file alias="ts-marquee-symbolic.svg">icons/ts-marquee-symbolic.svg</file>
    <file alias="ts-material-symbolic.svg">icons/ts-material-symbolic.svg</file>
    <file alias="ts-minimap-symbolic.svg">icons/ts-minimap-symbolic.svg</file>
    <file alias="ts-oval-symbolic.svg">icons/ts-oval-symbolic.svg</file>
    <file alias="ts-overlay-symbolic.svg">icons/ts-overlay-symbolic.svg</file>
    <file alias="ts-place-symbolic.svg">icons/ts-place-symbolic.svg</file>
    <file alias="ts-point-symbolic.svg">icons/ts-point-symbolic.svg</file>
    <file alias="ts-points-symbolic.svg">icons/ts-points-symbolic.svg</file>
    <file alias="ts-polygon-symbolic.svg">icons/ts-polygon-symbolic.svg</file>
    <file alias="ts-polyline-symbolic.svg">icons/ts-polyline-symbolic.svg</file>
    <file alias="ts-prefab-symbolic.svg">icons/ts-prefab-symbolic.svg</file>
    <file alias="ts-random-symbolic.svg">icons/ts-random-symbolic.svg</file>
    <file alias="ts-rectangle-symbolic.svg">icons/ts-rectangle-symbolic.svg</file>
    <file alias="ts-screen-symbolic.svg">icons/ts-screen-symbolic.svg</file>
    <file alias="ts-script-symbolic.svg">icons/ts-script-symbolic.svg</file>
    <file alias="ts-select-symbolic.svg">icons/ts-select-symbolic.svg</file>
    <file alias="ts-simulate-symbolic.svg">icons/ts-simulate-symbolic.svg</file>
    <file alias="ts-slow-symbolic.svg">icons/ts-slow-symbolic.svg</file>
    <file alias="ts-settings-symbolic.svg">icons/ts-settings-symbolic.svg</file>
    <file alias="ts-snap-symbolic.svg">icons/ts-snap-symbolic.svg</file>
    <file alias="ts-solve-symbolic.svg">icons/ts-solve-symbolic.svg</file>
    <file alias="ts-survey-symbolic.svg">icons/ts-survey-symbolic.svg</file>
    <file alias="ts-step-symbolic.svg">icons/ts-step-symbolic.svg</file>
    <file alias="ts-state-symbolic.svg">icons/ts-state-symbolic.svg</file>
    <file alias="ts-target-symbolic.svg">icons/ts-target-symbolic.svg</file>
    <file alias="ts-template-symbolic.svg">icons/ts-template-symbolic.svg</file>
    <file alias="ts-terrain-symbolic.svg">icons/ts-terrain-symbolic.svg</file>
    <file alias="ts-text-symbolic.svg">icons/ts-text-symbolic.svg</file>
    <file alias="ts-tile-object-symbolic.svg">icons/ts-tile-object-symbolic.svg</file>
    <file alias="ts-turn-symbolic.svg">icons/ts-turn-symbolic.svg</file>
    <file alias="ts-wand-symbolic.svg">icons/ts-wand-symbolic.svg</file>
    <file alias="ts-world-symbolic.svg">icons/ts-world-symbolic.svg</file>
  </gresource>
</gresources>
