<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="checkpoint" tilewidth="32" tileheight="48" tilecount="12" columns="6">
 <image source="checkpoint.png" width="192" height="96"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="6" type="lit">
  <animation>
   <frame tileid="6" duration="90"/>
   <frame tileid="7" duration="90"/>
   <frame tileid="8" duration="90"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/>
   <frame tileid="11" duration="90"/>
  </animation>
 </tile>
</tileset>
