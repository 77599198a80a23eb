<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="beetle" tilewidth="71" tileheight="67" tilecount="18" columns="6">
 <image source="beetle.png" width="426" height="201"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="70"/>
   <frame tileid="1" duration="70"/>
   <frame tileid="2" duration="70"/>
   <frame tileid="3" duration="70"/>
  </animation>
 </tile>
 <tile id="6" type="charge">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="6" duration="90"/>
   <frame tileid="7" duration="90"/>
   <frame tileid="8" duration="90"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/>
   <frame tileid="11" duration="90"/>
  </animation>
 </tile>
 <tile id="12" type="close">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="12" duration="90"/>
   <frame tileid="13" duration="90"/>
   <frame tileid="14" duration="90"/>
   <frame tileid="15" duration="90"/>
  </animation>
 </tile>
</tileset>
