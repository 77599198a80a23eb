<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="bits" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="bits.png" width="128" height="80"/>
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
 <tile id="8" type="dust">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="8" duration="70"/>
   <frame tileid="9" duration="70"/>
   <frame tileid="10" duration="70"/>
   <frame tileid="11" duration="70"/>
   <frame tileid="12" duration="70"/>
  </animation>
 </tile>
 <tile id="16" type="leaf">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="16" duration="90"/>
   <frame tileid="17" duration="90"/>
   <frame tileid="18" duration="90"/>
   <frame tileid="19" duration="90"/>
   <frame tileid="20" duration="90"/>
   <frame tileid="21" duration="90"/>
   <frame tileid="22" duration="90"/>
   <frame tileid="23" duration="90"/>
  </animation>
 </tile>
 <tile id="24" type="mote">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="24" duration="90"/>
   <frame tileid="25" duration="90"/>
   <frame tileid="26" duration="90"/>
   <frame tileid="27" duration="90"/>
   <frame tileid="28" duration="90"/>
   <frame tileid="29" duration="90"/>
   <frame tileid="30" duration="90"/>
  </animation>
 </tile>
 <tile id="32" type="feather">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="32" duration="90"/>
   <frame tileid="33" duration="90"/>
   <frame tileid="34" duration="90"/>
   <frame tileid="35" duration="90"/>
   <frame tileid="36" duration="90"/>
  </animation>
 </tile>
</tileset>
