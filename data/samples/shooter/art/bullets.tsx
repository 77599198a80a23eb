<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="bullets" tilewidth="13" tileheight="13" tilecount="12" columns="4">
 <image source="bullets.png" width="52" height="39"/>
 <tile id="0" type="orb">
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
  </animation>
 </tile>
 <tile id="4" type="dart">
  <animation>
   <frame tileid="4" duration="50"/>
   <frame tileid="5" duration="50"/>
   <frame tileid="6" duration="50"/>
   <frame tileid="7" duration="50"/>
  </animation>
 </tile>
 <tile id="8" type="burr">
  <animation>
   <frame tileid="8" duration="50"/>
   <frame tileid="9" duration="50"/>
   <frame tileid="10" duration="50"/>
   <frame tileid="11" duration="50"/>
  </animation>
 </tile>
</tileset>
