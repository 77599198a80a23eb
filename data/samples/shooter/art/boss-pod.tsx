<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="boss-pod" tilewidth="51" tileheight="55" tilecount="21" columns="7">
 <image source="boss-pod.png" width="357" height="165"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="7" type="charge">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="7" duration="90"/>
   <frame tileid="8" duration="90"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/>
   <frame tileid="11" duration="90"/>
   <frame tileid="12" duration="90"/>
   <frame tileid="13" duration="90"/>
  </animation>
 </tile>
 <tile id="14" type="close">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="14" duration="90"/>
   <frame tileid="15" duration="90"/>
   <frame tileid="16" duration="90"/>
   <frame tileid="17" duration="90"/>
  </animation>
 </tile>
</tileset>
