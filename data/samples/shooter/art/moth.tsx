<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="moth" tilewidth="71" tileheight="53" tilecount="21" columns="7">
 <image source="moth.png" width="497" height="159"/>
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
 <tile id="7" type="charge">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="7" duration="70"/>
   <frame tileid="8" duration="70"/>
   <frame tileid="9" duration="70"/>
   <frame tileid="10" duration="70"/>
   <frame tileid="11" duration="70"/>
   <frame tileid="12" duration="70"/>
   <frame tileid="13" duration="70"/>
  </animation>
 </tile>
 <tile id="14" type="fire">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="14" duration="90"/>
   <frame tileid="15" duration="90"/>
   <frame tileid="16" duration="90"/>
  </animation>
 </tile>
</tileset>
