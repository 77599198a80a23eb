<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="bolt" tilewidth="23" tileheight="23" tilecount="4" columns="2">
 <image source="bolt.png" width="46" height="46"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="50"/>
   <frame tileid="1" duration="50"/>
  </animation>
 </tile>
 <tile id="2" type="seeker">
  <animation>
   <frame tileid="2" duration="50"/>
  </animation>
 </tile>
</tileset>
