<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="spawner" tilewidth="32" tileheight="48" tilecount="8" columns="8">
 <image source="spawner.png" width="256" height="48"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="90"/>
   <frame tileid="1" duration="90"/>
   <frame tileid="2" duration="90"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="4" duration="90"/>
   <frame tileid="5" duration="90"/>
   <frame tileid="6" duration="90"/>
   <frame tileid="7" duration="90"/>
  </animation>
 </tile>
</tileset>
