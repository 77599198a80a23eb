<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="pollen" tilewidth="7" tileheight="7" tilecount="2" columns="1">
 <image source="pollen.png" width="7" height="14"/>
 <tile id="0" type="pink">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="1" type="gold">
  <animation>
   <frame tileid="1" duration="100"/>
  </animation>
 </tile>
</tileset>
