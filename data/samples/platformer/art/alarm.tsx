<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="alarm" tilewidth="20" tileheight="24" tilecount="3" columns="3">
 <image source="alarm.png" width="60" height="24"/>
 <tile id="0" type="idle">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
  </animation>
 </tile>
</tileset>
