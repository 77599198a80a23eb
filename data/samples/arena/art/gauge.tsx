<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="gauge" tilewidth="24" tileheight="8" tilecount="5" columns="1">
 <tileoffset x="0" y="-22"/>
 <image source="gauge.png" width="24" height="40"/>
 <tile id="0" type="left-5">
  <animation>
   <frame tileid="0" duration="1000"/>
  </animation>
 </tile>
 <tile id="1" type="left-4">
  <animation>
   <frame tileid="1" duration="1000"/>
  </animation>
 </tile>
 <tile id="2" type="left-3">
  <animation>
   <frame tileid="2" duration="1000"/>
  </animation>
 </tile>
 <tile id="3" type="left-2">
  <animation>
   <frame tileid="3" duration="1000"/>
  </animation>
 </tile>
 <tile id="4" type="left-1">
  <animation>
   <frame tileid="4" duration="1000"/>
  </animation>
 </tile>
</tileset>
