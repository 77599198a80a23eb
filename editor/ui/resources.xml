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
    <file alias="ts-brain-symbolic.svg">icons/ts-brain-symbolic.svg</file>
    <file alias="ts-brush-symbolic.svg">icons/ts-brush-symbolic.svg</file>
    <file alias="ts-eraser-symbolic.svg">icons/ts-eraser-symbolic.svg</file>
    <file alias="ts-fill-symbolic.svg">icons/ts-fill-symbolic.svg</file>
    <file alias="ts-grid-symbolic.svg">icons/ts-grid-symbolic.svg</file>
    <file alias="ts-map-symbolic.svg">icons/ts-map-symbolic.svg</file>
    <file alias="ts-place-symbolic.svg">icons/ts-place-symbolic.svg</file>
    <file alias="ts-prefab-symbolic.svg">icons/ts-prefab-symbolic.svg</file>
    <file alias="ts-select-symbolic.svg">icons/ts-select-symbolic.svg</file>
  </gresource>
</gresources>
