<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="raider-turret" tilewidth="50" tileheight="50" tilecount="12" columns="6">
 <image source="raider-turret.png" width="300" height="100"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="1000"/>
  </animation>
 </tile>
 <tile id="6" type="fire">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="6" duration="45"/>
   <frame tileid="7" duration="45"/>
   <frame tileid="8" duration="45"/>
   <frame tileid="9" duration="45"/>
   <frame tileid="10" duration="45"/>
   <frame tileid="11" duration="45"/>
  </animation>
 </tile>
</tileset>
