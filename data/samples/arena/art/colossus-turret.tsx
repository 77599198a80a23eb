<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="colossus-turret" tilewidth="80" tileheight="80" tilecount="12" columns="6">
 <image source="colossus-turret.png" width="480" height="160"/>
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
