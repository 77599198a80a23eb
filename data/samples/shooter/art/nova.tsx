<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="nova" tilewidth="255" tileheight="255" tilecount="8" columns="8">
 <image source="nova.png" width="2040" height="255"/>
 <tile id="0" type="idle">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="0" duration="55"/>
   <frame tileid="1" duration="55"/>
   <frame tileid="2" duration="55"/>
   <frame tileid="3" duration="55"/>
   <frame tileid="4" duration="55"/>
   <frame tileid="5" duration="55"/>
   <frame tileid="6" duration="55"/>
   <frame tileid="7" duration="55"/>
  </animation>
 </tile>
</tileset>
