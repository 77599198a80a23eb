<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="drum" tilewidth="28" tileheight="28" tilecount="4" columns="2">
 <image source="drum.png" width="56" height="56"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="1000"/>
  </animation>
 </tile>
 <tile id="2" type="fuse">
  <animation>
   <frame tileid="2" duration="50"/>
   <frame tileid="3" duration="50"/>
  </animation>
 </tile>
</tileset>
