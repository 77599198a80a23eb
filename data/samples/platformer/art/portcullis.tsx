<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="portcullis" tilewidth="40" tileheight="96" tilecount="12" columns="6">
 <image source="portcullis.png" width="240" height="192"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="6" type="open">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="6" duration="60"/>
   <frame tileid="7" duration="60"/>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
   <frame tileid="10" duration="60"/>
   <frame tileid="11" duration="60"/>
  </animation>
 </tile>
</tileset>
