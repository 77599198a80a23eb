<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="boss-heart" tilewidth="45" tileheight="45" tilecount="18" columns="6">
 <image source="boss-heart.png" width="270" height="135"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="6" type="wake">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="6" duration="110"/>
   <frame tileid="7" duration="110"/>
   <frame tileid="8" duration="110"/>
   <frame tileid="9" duration="110"/>
   <frame tileid="10" duration="110"/>
   <frame tileid="11" duration="110"/>
  </animation>
 </tile>
 <tile id="12" type="beat">
  <animation>
   <frame tileid="12" duration="90"/>
   <frame tileid="13" duration="90"/>
   <frame tileid="14" duration="90"/>
   <frame tileid="15" duration="90"/>
   <frame tileid="16" duration="90"/>
   <frame tileid="17" duration="90"/>
  </animation>
 </tile>
</tileset>
