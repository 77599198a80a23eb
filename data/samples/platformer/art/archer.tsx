<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="archer" tilewidth="80" tileheight="64" tilecount="35" columns="7">
 <tileoffset x="0" y="2"/>
 <image source="archer.png" width="560" height="320"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="170"/>
   <frame tileid="1" duration="170"/>
   <frame tileid="2" duration="170"/>
   <frame tileid="3" duration="170"/>
   <frame tileid="4" duration="170"/>
   <frame tileid="5" duration="170"/>
  </animation>
 </tile>
 <tile id="7" type="windup">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="7" duration="130"/>
   <frame tileid="8" duration="130"/>
   <frame tileid="9" duration="130"/>
   <frame tileid="10" duration="130"/>
   <frame tileid="11" duration="130"/>
  </animation>
 </tile>
 <tile id="14" type="attack">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="14" duration="80"/>
   <frame tileid="15" duration="80"/>
   <frame tileid="16" duration="80"/>
   <frame tileid="17" duration="80"/>
  </animation>
 </tile>
 <tile id="21" type="hurt">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="21" duration="70"/>
   <frame tileid="22" duration="70"/>
   <frame tileid="23" duration="70"/>
   <frame tileid="24" duration="70"/>
  </animation>
 </tile>
 <tile id="28" type="dead">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="28" duration="70"/>
   <frame tileid="29" duration="70"/>
   <frame tileid="30" duration="70"/>
   <frame tileid="31" duration="70"/>
   <frame tileid="32" duration="70"/>
   <frame tileid="33" duration="70"/>
   <frame tileid="34" duration="70"/>
  </animation>
 </tile>
</tileset>
