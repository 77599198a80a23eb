<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="king" tilewidth="176" tileheight="144" tilecount="72" columns="6">
 <tileoffset x="0" y="2"/>
 <image source="king.png" width="1056" height="1728"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="1" duration="200"/>
   <frame tileid="2" duration="200"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
 <tile id="6" type="walk">
  <animation>
   <frame tileid="6" duration="110"/>
   <frame tileid="7" duration="110"/>
   <frame tileid="8" duration="110"/>
   <frame tileid="9" duration="110"/>
   <frame tileid="10" duration="110"/>
   <frame tileid="11" duration="110"/>
  </animation>
 </tile>
 <tile id="12" type="lift">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="12" duration="110"/>
   <frame tileid="13" duration="110"/>
   <frame tileid="14" duration="110"/>
  </animation>
 </tile>
 <tile id="18" type="chop">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="18" duration="80"/>
   <frame tileid="19" duration="80"/>
   <frame tileid="20" duration="80"/>
  </animation>
 </tile>
 <tile id="24" type="coil">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="24" duration="100"/>
   <frame tileid="25" duration="100"/>
   <frame tileid="26" duration="100"/>
  </animation>
 </tile>
 <tile id="30" type="lunge">
  <animation>
   <frame tileid="30" duration="70"/>
   <frame tileid="31" duration="70"/>
  </animation>
 </tile>
 <tile id="36" type="crouch">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="36" duration="130"/>
   <frame tileid="37" duration="130"/>
  </animation>
 </tile>
 <tile id="42" type="fly">
  <animation>
   <frame tileid="42" duration="80"/>
   <frame tileid="43" duration="80"/>
   <frame tileid="44" duration="80"/>
   <frame tileid="45" duration="80"/>
  </animation>
 </tile>
 <tile id="48" type="spread">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="48" duration="110"/>
   <frame tileid="49" duration="110"/>
   <frame tileid="50" duration="110"/>
  </animation>
 </tile>
 <tile id="54" type="fling">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="54" duration="80"/>
   <frame tileid="55" duration="80"/>
  </animation>
 </tile>
 <tile id="60" type="spent">
  <animation>
   <frame tileid="60" duration="140"/>
   <frame tileid="61" duration="140"/>
   <frame tileid="62" duration="140"/>
   <frame tileid="63" duration="140"/>
  </animation>
 </tile>
 <tile id="66" type="dead">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="66" duration="220"/>
   <frame tileid="67" duration="220"/>
   <frame tileid="68" duration="220"/>
   <frame tileid="69" duration="220"/>
   <frame tileid="70" duration="220"/>
   <frame tileid="71" duration="220"/>
  </animation>
 </tile>
</tileset>
