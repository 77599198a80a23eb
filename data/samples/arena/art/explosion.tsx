<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="explosion" tilewidth="104" tileheight="104" tilecount="12" columns="12">
 <image source="explosion.png" width="1248" height="104"/>
 <tile id="0" type="idle">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="0" duration="50"/>
   <frame tileid="1" duration="50"/>
   <frame tileid="2" duration="50"/>
   <frame tileid="3" duration="50"/>
   <frame tileid="4" duration="50"/>
   <frame tileid="5" duration="50"/>
   <frame tileid="6" duration="50"/>
   <frame tileid="7" duration="50"/>
   <frame tileid="8" duration="50"/>
   <frame tileid="9" duration="50"/>
   <frame tileid="10" duration="50"/>
   <frame tileid="11" duration="50"/>
  </animation>
 </tile>
</tileset>
