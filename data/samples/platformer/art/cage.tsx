<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="cage" tilewidth="72" tileheight="200" tilecount="14" columns="7">
 <image source="cage.png" width="504" height="400"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="7" type="open">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="7" duration="110"/>
   <frame tileid="8" duration="110"/>
   <frame tileid="9" duration="110"/>
   <frame tileid="10" duration="110"/>
   <frame tileid="11" duration="110"/>
   <frame tileid="12" duration="110"/>
   <frame tileid="13" duration="110"/>
  </animation>
 </tile>
</tileset>
