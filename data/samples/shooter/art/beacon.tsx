<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="beacon" tilewidth="23" tileheight="23" tilecount="1" columns="1">
 <image source="beacon.png" width="23" height="23"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
</tileset>
