<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="thistle" tilewidth="49" tileheight="49" tilecount="18" columns="6">
 <image source="thistle.png" width="294" height="147"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="90"/>
   <frame tileid="1" duration="90"/>
   <frame tileid="2" duration="90"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="4" duration="90"/>
   <frame tileid="5" duration="90"/>
  </animation>
 </tile>
 <tile id="6" type="charge">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="6" duration="80"/>
   <frame tileid="7" duration="80"/>
   <frame tileid="8" duration="80"/>
   <frame tileid="9" duration="80"/>
   <frame tileid="10" duration="80"/>
   <frame tileid="11" duration="80"/>
  </animation>
 </tile>
 <tile id="12" type="fire">
  <animation>
   <frame tileid="12" duration="35"/>
   <frame tileid="13" duration="35"/>
   <frame tileid="14" duration="35"/>
   <frame tileid="15" duration="35"/>
   <frame tileid="16" duration="35"/>
   <frame tileid="17" duration="35"/>
  </animation>
 </tile>
</tileset>
