<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="parachute" tilewidth="72" tileheight="72" tilecount="14" columns="14">
 <image source="parachute.png" width="1008" height="72"/>
 <tile id="0" type="idle">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="0" duration="90"/>
   <frame tileid="1" duration="90"/>
   <frame tileid="2" duration="90"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="4" duration="90"/>
   <frame tileid="5" duration="90"/>
   <frame tileid="6" duration="90"/>
   <frame tileid="7" duration="90"/>
   <frame tileid="8" duration="90"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/>
   <frame tileid="11" duration="90"/>
   <frame tileid="12" duration="90"/>
   <frame tileid="13" duration="90"/>
  </animation>
 </tile>
</tileset>
