<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="sparks" tilewidth="13" tileheight="13" tilecount="60" columns="12">
 <image source="sparks.png" width="156" height="65"/>
 <tile id="0" type="idle">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="0" duration="50"/>
   <frame tileid="1" duration="50"/>
   <frame tileid="2" duration="50"/>
   <frame tileid="3" duration="50"/>
   <frame tileid="4" duration="50"/>
   <frame tileid="5" duration="50"/>
  </animation>
 </tile>
 <tile id="12" type="cyan">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="12" duration="50"/>
   <frame tileid="13" duration="50"/>
   <frame tileid="14" duration="50"/>
   <frame tileid="15" duration="50"/>
   <frame tileid="16" duration="50"/>
   <frame tileid="17" duration="50"/>
  </animation>
 </tile>
 <tile id="24" type="green">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="24" duration="50"/>
   <frame tileid="25" duration="50"/>
   <frame tileid="26" duration="50"/>
   <frame tileid="27" duration="50"/>
   <frame tileid="28" duration="50"/>
   <frame tileid="29" duration="50"/>
  </animation>
 </tile>
 <tile id="36" type="shard">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="36" duration="50"/>
   <frame tileid="37" duration="50"/>
   <frame tileid="38" duration="50"/>
   <frame tileid="39" duration="50"/>
   <frame tileid="40" duration="50"/>
   <frame tileid="41" duration="50"/>
  </animation>
 </tile>
 <tile id="48" type="petal">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="48" duration="50"/>
   <frame tileid="49" duration="50"/>
   <frame tileid="50" duration="50"/>
   <frame tileid="51" duration="50"/>
   <frame tileid="52" duration="50"/>
   <frame tileid="53" duration="50"/>
   <frame tileid="54" duration="50"/>
   <frame tileid="55" duration="50"/>
   <frame tileid="56" duration="50"/>
   <frame tileid="57" duration="50"/>
   <frame tileid="58" duration="50"/>
   <frame tileid="59" duration="50"/>
  </animation>
 </tile>
</tileset>
