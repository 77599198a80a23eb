<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="boss-thorn" tilewidth="47" tileheight="55" tilecount="21" columns="7">
 <image source="boss-thorn.png" width="329" height="165"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="7" type="charge">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="7" duration="80"/>
   <frame tileid="8" duration="80"/>
   <frame tileid="9" duration="80"/>
   <frame tileid="10" duration="80"/>
   <frame tileid="11" duration="80"/>
   <frame tileid="12" duration="80"/>
   <frame tileid="13" duration="80"/>
  </animation>
 </tile>
 <tile id="14" type="fire">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="14" duration="60"/>
   <frame tileid="15" duration="60"/>
   <frame tileid="16" duration="60"/>
   <frame tileid="17" duration="60"/>
  </animation>
 </tile>
</tileset>
