<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="marks" tilewidth="48" tileheight="48" tilecount="12" columns="6">
 <image source="marks.png" width="288" height="96"/>
 <tile id="0" type="idle">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="0" duration="500"/>
   <frame tileid="1" duration="500"/>
   <frame tileid="2" duration="500"/>
   <frame tileid="3" duration="500"/>
   <frame tileid="4" duration="500"/>
   <frame tileid="5" duration="500"/>
  </animation>
 </tile>
 <tile id="6" type="scorch">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="6" duration="3000"/>
   <frame tileid="7" duration="3000"/>
   <frame tileid="8" duration="3000"/>
   <frame tileid="9" duration="3000"/>
   <frame tileid="10" duration="3000"/>
   <frame tileid="11" duration="3000"/>
  </animation>
 </tile>
</tileset>
