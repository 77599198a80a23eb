<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="sight" tilewidth="96" tileheight="8" tilecount="1" columns="1">
 <tileoffset x="72" y="0"/>
 <image source="sight.png" width="96" height="8"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="1000"/>
  </animation>
 </tile>
</tileset>
