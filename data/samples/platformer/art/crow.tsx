<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="crow" tilewidth="56" tileheight="48" tilecount="24" columns="6">
 <image source="crow.png" width="336" height="192"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="80"/>
   <frame tileid="1" duration="80"/>
   <frame tileid="2" duration="80"/>
   <frame tileid="3" duration="80"/>
   <frame tileid="4" duration="80"/>
   <frame tileid="5" duration="80"/>
  </animation>
 </tile>
 <tile id="6" type="windup">
  <animation>
   <frame tileid="6" duration="60"/>
   <frame tileid="7" duration="60"/>
  </animation>
 </tile>
 <tile id="12" type="attack">
  <animation>
   <frame tileid="12" duration="100"/>
  </animation>
 </tile>
 <tile id="18" type="dead">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="18" duration="70"/>
   <frame tileid="19" duration="70"/>
   <frame tileid="20" duration="70"/>
   <frame tileid="21" duration="70"/>
  </animation>
 </tile>
</tileset>
