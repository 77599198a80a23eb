<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="spark" tilewidth="9" tileheight="9" tilecount="10" columns="5">
 <image source="spark.png" width="45" height="18"/>
 <tile id="0" type="idle">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
   <frame tileid="4" duration="60"/>
  </animation>
 </tile>
 <tile id="5" type="dust">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="5" duration="70"/>
   <frame tileid="6" duration="70"/>
   <frame tileid="7" duration="70"/>
   <frame tileid="8" duration="70"/>
   <frame tileid="9" duration="70"/>
  </animation>
 </tile>
</tileset>
