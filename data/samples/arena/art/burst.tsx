<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="burst" tilewidth="40" tileheight="40" tilecount="24" columns="8">
 <image source="burst.png" width="320" height="120"/>
 <tile id="0" type="idle">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
   <frame tileid="3" duration="40"/>
   <frame tileid="4" duration="40"/>
   <frame tileid="5" duration="40"/>
   <frame tileid="6" duration="40"/>
   <frame tileid="7" duration="40"/>
  </animation>
 </tile>
 <tile id="8" type="splash">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="8" duration="50"/>
   <frame tileid="9" duration="50"/>
   <frame tileid="10" duration="50"/>
   <frame tileid="11" duration="50"/>
   <frame tileid="12" duration="50"/>
   <frame tileid="13" duration="50"/>
   <frame tileid="14" duration="50"/>
   <frame tileid="15" duration="50"/>
  </animation>
 </tile>
 <tile id="16" type="flash">
  <properties>
   <property name="loop" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="16" duration="35"/>
   <frame tileid="17" duration="35"/>
   <frame tileid="18" duration="35"/>
  </animation>
 </tile>
</tileset>
