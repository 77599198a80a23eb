<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="boulder" tilewidth="49" tileheight="49" tilecount="24" columns="24">
 <image source="boulder.png" width="1176" height="49"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="130"/>
   <frame tileid="3" duration="130"/>
   <frame tileid="4" duration="130"/>
   <frame tileid="5" duration="130"/>
   <frame tileid="6" duration="130"/>
   <frame tileid="7" duration="130"/>
   <frame tileid="8" duration="130"/>
   <frame tileid="9" duration="130"/>
   <frame tileid="10" duration="130"/>
   <frame tileid="11" duration="130"/>
   <frame tileid="12" duration="130"/>
   <frame tileid="13" duration="130"/>
   <frame tileid="14" duration="130"/>
   <frame tileid="15" duration="130"/>
   <frame tileid="16" duration="130"/>
   <frame tileid="17" duration="130"/>
   <frame tileid="18" duration="130"/>
   <frame tileid="19" duration="130"/>
   <frame tileid="20" duration="130"/>
   <frame tileid="21" duration="130"/>
   <frame tileid="22" duration="130"/>
   <frame tileid="23" duration="130"/>
  </animation>
 </tile>
</tileset>
