<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="boss-petals" tilewidth="145" tileheight="145" tilecount="24" columns="6">
 <image source="boss-petals.png" width="870" height="580"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="6" type="part">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="6" duration="130"/>
   <frame tileid="7" duration="130"/>
   <frame tileid="8" duration="130"/>
   <frame tileid="9" duration="130"/>
   <frame tileid="10" duration="130"/>
  </animation>
 </tile>
 <tile id="12" type="bloom">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="12" duration="150"/>
   <frame tileid="13" duration="150"/>
   <frame tileid="14" duration="150"/>
   <frame tileid="15" duration="150"/>
   <frame tileid="16" duration="150"/>
  </animation>
 </tile>
 <tile id="18" type="full">
  <animation>
   <frame tileid="18" duration="170"/>
   <frame tileid="19" duration="170"/>
   <frame tileid="20" duration="170"/>
   <frame tileid="21" duration="170"/>
   <frame tileid="22" duration="170"/>
   <frame tileid="23" duration="170"/>
  </animation>
 </tile>
</tileset>
