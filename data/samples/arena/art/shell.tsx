<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="shell" tilewidth="36" tileheight="14" tilecount="6" columns="2">
 <image source="shell.png" width="72" height="42"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="50"/>
   <frame tileid="1" duration="50"/>
  </animation>
 </tile>
 <tile id="2" type="enemy">
  <animation>
   <frame tileid="2" duration="50"/>
   <frame tileid="3" duration="50"/>
  </animation>
 </tile>
 <tile id="4" type="pellet">
  <animation>
   <frame tileid="4" duration="50"/>
   <frame tileid="5" duration="50"/>
  </animation>
 </tile>
</tileset>
