<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="beetle" tilewidth="28" tileheight="28" tilecount="8" columns="4">
 <image source="beetle.png" width="112" height="56"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
  </animation>
 </tile>
 <tile id="4" type="fuse">
  <animation>
   <frame tileid="4" duration="70"/>
   <frame tileid="5" duration="70"/>
  </animation>
 </tile>
</tileset>
