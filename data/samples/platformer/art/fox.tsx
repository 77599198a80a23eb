<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="fox" tilewidth="80" tileheight="64" tilecount="96" columns="8">
 <tileoffset x="0" y="2"/>
 <image source="fox.png" width="640" height="768"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="140"/>
   <frame tileid="1" duration="140"/>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="140"/>
   <frame tileid="4" duration="140"/>
   <frame tileid="5" duration="140"/>
  </animation>
 </tile>
 <tile id="8" type="run">
  <animation>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
   <frame tileid="10" duration="60"/>
   <frame tileid="11" duration="60"/>
   <frame tileid="12" duration="60"/>
   <frame tileid="13" duration="60"/>
   <frame tileid="14" duration="60"/>
   <frame tileid="15" duration="60"/>
  </animation>
 </tile>
 <tile id="16" type="jump">
  <animation>
   <frame tileid="16" duration="80"/>
   <frame tileid="17" duration="80"/>
   <frame tileid="18" duration="80"/>
  </animation>
 </tile>
 <tile id="24" type="fall">
  <animation>
   <frame tileid="24" duration="80"/>
   <frame tileid="25" duration="80"/>
   <frame tileid="26" duration="80"/>
  </animation>
 </tile>
 <tile id="32" type="land">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="32" duration="55"/>
   <frame tileid="33" duration="55"/>
  </animation>
 </tile>
 <tile id="40" type="climb">
  <animation>
   <frame tileid="40" duration="70"/>
   <frame tileid="41" duration="70"/>
   <frame tileid="42" duration="70"/>
   <frame tileid="43" duration="70"/>
   <frame tileid="44" duration="70"/>
   <frame tileid="45" duration="70"/>
   <frame tileid="46" duration="70"/>
   <frame tileid="47" duration="70"/>
  </animation>
 </tile>
 <tile id="48" type="cling">
  <animation>
   <frame tileid="48" duration="100"/>
  </animation>
 </tile>
 <tile id="56" type="roll">
  <animation>
   <frame tileid="56" duration="45"/>
   <frame tileid="57" duration="45"/>
   <frame tileid="58" duration="45"/>
   <frame tileid="59" duration="45"/>
   <frame tileid="60" duration="45"/>
   <frame tileid="61" duration="45"/>
   <frame tileid="62" duration="45"/>
   <frame tileid="63" duration="45"/>
  </animation>
 </tile>
 <tile id="64" type="slash">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="64" duration="45"/>
   <frame tileid="65" duration="45"/>
   <frame tileid="66" duration="45"/>
   <frame tileid="67" duration="45"/>
   <frame tileid="68" duration="45"/>
   <frame tileid="69" duration="45"/>
  </animation>
 </tile>
 <tile id="72" type="backslash">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="72" duration="45"/>
   <frame tileid="73" duration="45"/>
   <frame tileid="74" duration="45"/>
   <frame tileid="75" duration="45"/>
   <frame tileid="76" duration="45"/>
   <frame tileid="77" duration="45"/>
  </animation>
 </tile>
 <tile id="80" type="hurt">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="80" duration="70"/>
   <frame tileid="81" duration="70"/>
   <frame tileid="82" duration="70"/>
   <frame tileid="83" duration="70"/>
  </animation>
 </tile>
 <tile id="88" type="dead">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="88" duration="70"/>
   <frame tileid="89" duration="70"/>
   <frame tileid="90" duration="70"/>
   <frame tileid="91" duration="70"/>
   <frame tileid="92" duration="70"/>
   <frame tileid="93" duration="70"/>
   <frame tileid="94" duration="70"/>
  </animation>
 </tile>
</tileset>
