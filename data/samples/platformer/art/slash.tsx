<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="slash" tilewidth="72" tileheight="64" tilecount="8" columns="4">
 <image source="slash.png" width="288" height="128"/>
 <tile id="0" type="idle">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="0" duration="45"/>
   <frame tileid="1" duration="45"/>
   <frame tileid="2" duration="45"/>
   <frame tileid="3" duration="45"/>
  </animation>
 </tile>
 <tile id="4" type="rising">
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
