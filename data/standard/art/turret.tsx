<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="turret" tilewidth="32" tileheight="32" tilecount="4" columns="2">
 <image source="turret.png" width="64" height="64"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="2" type="alert">
  <animation>
   <frame tileid="2" duration="160"/>
   <frame tileid="3" duration="160"/>
  </animation>
 </tile>
</tileset>
