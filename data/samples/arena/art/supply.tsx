<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="supply" tilewidth="32" tileheight="32" tilecount="18" columns="6">
 <image source="supply.png" width="192" height="96"/>
 <tile id="0" type="repair">
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="1" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
   <frame tileid="5" duration="110"/>
  </animation>
 </tile>
 <tile id="6" type="rapid">
  <animation>
   <frame tileid="6" duration="110"/>
   <frame tileid="7" duration="110"/>
   <frame tileid="8" duration="110"/>
   <frame tileid="9" duration="110"/>
   <frame tileid="10" duration="110"/>
   <frame tileid="11" duration="110"/>
  </animation>
 </tile>
 <tile id="12" type="shield">
  <animation>
   <frame tileid="12" duration="110"/>
   <frame tileid="13" duration="110"/>
   <frame tileid="14" duration="110"/>
   <frame tileid="15" duration="110"/>
   <frame tileid="16" duration="110"/>
   <frame tileid="17" duration="110"/>
  </animation>
 </tile>
</tileset>
