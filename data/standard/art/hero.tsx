<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="hero" tilewidth="80" tileheight="64" tilecount="72" columns="8">
 <tileoffset x="0" y="2"/>
 <image source="hero.png" width="640" height="576"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="150"/>
   <frame tileid="1" duration="150"/>
   <frame tileid="2" duration="150"/>
   <frame tileid="3" duration="150"/>
   <frame tileid="4" duration="150"/>
   <frame tileid="5" duration="150"/>
  </animation>
 </tile>
 <tile id="8" type="run">
  <animation>
   <frame tileid="8" duration="55"/>
   <frame tileid="9" duration="55"/>
   <frame tileid="10" duration="55"/>
   <frame tileid="11" duration="55"/>
   <frame tileid="12" duration="55"/>
   <frame tileid="13" duration="55"/>
   <frame tileid="14" duration="55"/>
   <frame tileid="15" duration="55"/>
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
 <tile id="32" type="roll">
  <animation>
   <frame tileid="32" duration="44"/>
   <frame tileid="33" duration="44"/>
   <frame tileid="34" duration="44"/>
   <frame tileid="35" duration="44"/>
   <frame tileid="36" duration="44"/>
   <frame tileid="37" duration="44"/>
   <frame tileid="38" duration="44"/>
   <frame tileid="39" duration="44"/>
  </animation>
 </tile>
 <tile id="40" type="attack">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="40" duration="50"/>
   <frame tileid="41" duration="50"/>
   <frame tileid="42" duration="50"/>
   <frame tileid="43" duration="50"/>
   <frame tileid="44" duration="50"/>
   <frame tileid="45" duration="50"/>
  </animation>
 </tile>
 <tile id="48" type="hurt">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="48" duration="70"/>
   <frame tileid="49" duration="70"/>
   <frame tileid="50" duration="70"/>
   <frame tileid="51" duration="70"/>
  </animation>
 </tile>
 <tile id="56" type="dead">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="56" duration="80"/>
   <frame tileid="57" duration="80"/>
   <frame tileid="58" duration="80"/>
   <frame tileid="59" duration="80"/>
   <frame tileid="60" duration="80"/>
   <frame tileid="61" duration="80"/>
  </animation>
 </tile>
 <tile id="64" type="climb">
  <animation>
   <frame tileid="64" duration="90"/>
   <frame tileid="65" duration="90"/>
   <frame tileid="66" duration="90"/>
   <frame tileid="67" duration="90"/>
   <frame tileid="68" duration="90"/>
   <frame tileid="69" duration="90"/>
  </animation>
 </tile>
</tileset>
