<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="particles" tilewidth="20" tileheight="20" tilecount="54" columns="6">
 <image source="particles.png" width="120" height="180"/>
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
   <frame tileid="5" duration="60"/>
  </animation>
 </tile>
 <tile id="6" type="mend">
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
 <tile id="12" type="smoke">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="12" duration="60"/>
   <frame tileid="13" duration="60"/>
   <frame tileid="14" duration="60"/>
   <frame tileid="15" duration="60"/>
   <frame tileid="16" duration="60"/>
   <frame tileid="17" duration="60"/>
  </animation>
 </tile>
 <tile id="18" type="dust">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="18" duration="60"/>
   <frame tileid="19" duration="60"/>
   <frame tileid="20" duration="60"/>
   <frame tileid="21" duration="60"/>
   <frame tileid="22" duration="60"/>
   <frame tileid="23" duration="60"/>
  </animation>
 </tile>
 <tile id="24" type="flame">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="24" duration="60"/>
   <frame tileid="25" duration="60"/>
   <frame tileid="26" duration="60"/>
   <frame tileid="27" duration="60"/>
   <frame tileid="28" duration="60"/>
   <frame tileid="29" duration="60"/>
  </animation>
 </tile>
 <tile id="30" type="brick">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="30" duration="60"/>
   <frame tileid="31" duration="60"/>
   <frame tileid="32" duration="60"/>
   <frame tileid="33" duration="60"/>
   <frame tileid="34" duration="60"/>
   <frame tileid="35" duration="60"/>
  </animation>
 </tile>
 <tile id="36" type="scrap">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="36" duration="60"/>
   <frame tileid="37" duration="60"/>
   <frame tileid="38" duration="60"/>
   <frame tileid="39" duration="60"/>
   <frame tileid="40" duration="60"/>
   <frame tileid="41" duration="60"/>
  </animation>
 </tile>
 <tile id="42" type="snow">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="42" duration="60"/>
   <frame tileid="43" duration="60"/>
   <frame tileid="44" duration="60"/>
   <frame tileid="45" duration="60"/>
   <frame tileid="46" duration="60"/>
   <frame tileid="47" duration="60"/>
  </animation>
 </tile>
 <tile id="48" type="alarm">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="48" duration="60"/>
   <frame tileid="49" duration="60"/>
   <frame tileid="50" duration="60"/>
   <frame tileid="51" duration="60"/>
   <frame tileid="52" duration="60"/>
   <frame tileid="53" duration="60"/>
  </animation>
 </tile>
</tileset>
