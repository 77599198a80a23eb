<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="winter-props" tilewidth="96" tileheight="96" tilecount="12" columns="6">
 <tileoffset x="-36" y="36"/>
 <image source="winter-props.png" width="576" height="192"/>
 <tile id="0">
  <properties>
   <property name="material" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="36" y="36" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="material" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="36" y="36" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="material" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="36" y="36" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="material" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="36" y="36" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="material" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="36" y="36" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="material" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="36" y="36" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="material" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="36" y="36" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="material" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="36" y="36" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="material" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="36" y="36" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="material" value="barrier"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="36" y="36" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="material" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="12" width="72" height="48"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="material" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="12" width="72" height="48"/>
  </objectgroup>
 </tile>
</tileset>
