<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="shield" tilewidth="49" tileheight="49" tilecount="8" columns="8">
 <image source="shield.png" width="392" height="49"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="45"/>
   <frame tileid="1" duration="45"/>
   <frame tileid="2" duration="45"/>
   <frame tileid="3" duration="45"/>
   <frame tileid="4" duration="45"/>
   <frame tileid="5" duration="45"/>
   <frame tileid="6" duration="45"/>
   <frame tileid="7" duration="45"/>
  </animation>
 </tile>
</tileset>
