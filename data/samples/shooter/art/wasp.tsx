<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="wasp" tilewidth="43" tileheight="43" tilecount="21" columns="7">
 <image source="wasp.png" width="301" height="129"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
   <frame tileid="3" duration="40"/>
  </animation>
 </tile>
 <tile id="7" type="charge">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="7" duration="60"/>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
   <frame tileid="10" duration="60"/>
   <frame tileid="11" duration="60"/>
   <frame tileid="12" duration="60"/>
   <frame tileid="13" duration="60"/>
  </animation>
 </tile>
 <tile id="14" type="fire">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="14" duration="70"/>
   <frame tileid="15" duration="70"/>
   <frame tileid="16" duration="70"/>
  </animation>
 </tile>
</tileset>
