<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="coin" tilewidth="16" tileheight="16" tilecount="9" columns="9">
 <image source="coin.png" width="144" height="16"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="90"/>
   <frame tileid="1" duration="90"/>
   <frame tileid="2" duration="90"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="4" duration="90"/>
   <frame tileid="5" duration="90"/>
   <frame tileid="6" duration="90"/>
   <frame tileid="7" duration="90"/>
   <frame tileid="8" duration="90"/>
  </animation>
 </tile>
</tileset>
