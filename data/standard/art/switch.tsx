<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="switch" tilewidth="32" tileheight="32" tilecount="8" columns="4">
 <image source="switch.png" width="128" height="64"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="4" type="on">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="4" duration="45"/>
   <frame tileid="5" duration="45"/>
   <frame tileid="6" duration="45"/>
   <frame tileid="7" duration="45"/>
  </animation>
 </tile>
</tileset>
