<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="princess" tilewidth="40" tileheight="64" tilecount="12" columns="6">
 <image source="princess.png" width="240" height="128"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="1" duration="180"/>
   <frame tileid="2" duration="180"/>
   <frame tileid="3" duration="180"/>
   <frame tileid="4" duration="180"/>
   <frame tileid="5" duration="180"/>
  </animation>
 </tile>
 <tile id="6" type="cheer">
  <animation>
   <frame tileid="6" duration="80"/>
   <frame tileid="7" duration="80"/>
   <frame tileid="8" duration="80"/>
   <frame tileid="9" duration="80"/>
   <frame tileid="10" duration="80"/>
   <frame tileid="11" duration="80"/>
  </animation>
 </tile>
</tileset>
