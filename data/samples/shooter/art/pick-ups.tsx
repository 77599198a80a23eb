<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="pick-ups" tilewidth="29" tileheight="29" tilecount="24" columns="6">
 <image source="pick-ups.png" width="174" height="116"/>
 <tile id="0" type="power">
  <animation>
   <frame tileid="0" duration="70"/>
   <frame tileid="1" duration="70"/>
   <frame tileid="2" duration="70"/>
   <frame tileid="3" duration="70"/>
   <frame tileid="4" duration="70"/>
   <frame tileid="5" duration="70"/>
  </animation>
 </tile>
 <tile id="6" type="shield">
  <animation>
   <frame tileid="6" duration="70"/>
   <frame tileid="7" duration="70"/>
   <frame tileid="8" duration="70"/>
   <frame tileid="9" duration="70"/>
   <frame tileid="10" duration="70"/>
   <frame tileid="11" duration="70"/>
  </animation>
 </tile>
 <tile id="12" type="bomb">
  <animation>
   <frame tileid="12" duration="70"/>
   <frame tileid="13" duration="70"/>
   <frame tileid="14" duration="70"/>
   <frame tileid="15" duration="70"/>
   <frame tileid="16" duration="70"/>
   <frame tileid="17" duration="70"/>
  </animation>
 </tile>
 <tile id="18" type="life">
  <animation>
   <frame tileid="18" duration="70"/>
   <frame tileid="19" duration="70"/>
   <frame tileid="20" duration="70"/>
   <frame tileid="21" duration="70"/>
   <frame tileid="22" duration="70"/>
   <frame tileid="23" duration="70"/>
  </animation>
 </tile>
</tileset>
