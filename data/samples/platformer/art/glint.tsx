<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="glint" tilewidth="40" tileheight="40" tilecount="6" columns="6">
 <image source="glint.png" width="240" height="40"/>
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
  </animation>
 </tile>
</tileset>
