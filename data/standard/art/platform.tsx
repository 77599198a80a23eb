<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="platform" tilewidth="96" tileheight="16" tilecount="1" columns="1">
 <image source="platform.png" width="96" height="16"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
</tileset>
