<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="guard" tilewidth="80" tileheight="64" tilecount="56" columns="8">
 <tileoffset x="0" y="2"/>
 <image source="guard.png" width="640" height="448"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="1" duration="180"/>
   <frame tileid="2" duration="180"/>
   <frame tileid="3" duration="180"/>
   <frame tileid="4" duration="180"/>
   <frame tileid="5" duration="180"/>
  </animation>
 </tile>
 <tile id="8" type="walk">
  <animation>
   <frame tileid="8" duration="95"/>
   <frame tileid="9" duration="95"/>
   <frame tileid="10" duration="95"/>
   <frame tileid="11" duration="95"/>
   <frame tileid="12" duration="95"/>
   <frame tileid="13" duration="95"/>
   <frame tileid="14" duration="95"/>
   <frame tileid="15" duration="95"/>
  </animation>
 </tile>
 <tile id="16" type="chase">
  <animation>
   <frame tileid="16" duration="65"/>
   <frame tileid="17" duration="65"/>
   <frame tileid="18" duration="65"/>
   <frame tileid="19" duration="65"/>
   <frame tileid="20" duration="65"/>
   <frame tileid="21" duration="65"/>
   <frame tileid="22" duration="65"/>
   <frame tileid="23" duration="65"/>
  </animation>
 </tile>
 <tile id="24" type="windup">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="24" duration="70"/>
   <frame tileid="25" duration="70"/>
   <frame tileid="26" duration="70"/>
   <frame tileid="27" duration="70"/>
   <frame tileid="28" duration="70"/>
  </animation>
 </tile>
 <tile id="32" type="attack">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="32" duration="70"/>
   <frame tileid="33" duration="70"/>
   <frame tileid="34" duration="70"/>
   <frame tileid="35" duration="70"/>
   <frame tileid="36" duration="70"/>
   <frame tileid="37" duration="70"/>
  </animation>
 </tile>
 <tile id="40" type="hurt">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="40" duration="70"/>
   <frame tileid="41" duration="70"/>
   <frame tileid="42" duration="70"/>
   <frame tileid="43" duration="70"/>
  </animation>
 </tile>
 <tile id="48" type="dead">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="48" duration="70"/>
   <frame tileid="49" duration="70"/>
   <frame tileid="50" duration="70"/>
   <frame tileid="51" duration="70"/>
   <frame tileid="52" duration="70"/>
   <frame tileid="53" duration="70"/>
   <frame tileid="54" duration="70"/>
  </animation>
 </tile>
</tileset>
