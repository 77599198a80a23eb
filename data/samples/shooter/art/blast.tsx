<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="blast" tilewidth="49" tileheight="49" tilecount="11" columns="11">
 <image source="blast.png" width="539" height="49"/>
 <tile id="0" type="idle">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
   <frame tileid="3" duration="40"/>
   <frame tileid="4" duration="40"/>
   <frame tileid="5" duration="40"/>
   <frame tileid="6" duration="40"/>
   <frame tileid="7" duration="40"/>
   <frame tileid="8" duration="40"/>
   <frame tileid="9" duration="40"/>
   <frame tileid="10" duration="40"/>
  </animation>
 </tile>
</tileset>
