<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="arrow" tilewidth="28" tileheight="9" tilecount="1" columns="1">
 <image source="arrow.png" width="28" height="9"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
</tileset>
