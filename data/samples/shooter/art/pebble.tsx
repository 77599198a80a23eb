<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="pebble" tilewidth="27" tileheight="27" tilecount="12" columns="12">
 <image source="pebble.png" width="324" height="27"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="80"/>
   <frame tileid="1" duration="80"/>
   <frame tileid="2" duration="80"/>
   <frame tileid="3" duration="80"/>
   <frame tileid="4" duration="80"/>
   <frame tileid="5" duration="80"/>
   <frame tileid="6" duration="80"/>
   <frame tileid="7" duration="80"/>
   <frame tileid="8" duration="80"/>
   <frame tileid="9" duration="80"/>
   <frame tileid="10" duration="80"/>
   <frame tileid="11" duration="80"/>
  </animation>
 </tile>
</tileset>
