<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="arrow" tilewidth="96" tileheight="16" tilecount="4" columns="4">
 <image source="arrow.png" width="384" height="16"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="1" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="3" duration="110"/>
  </animation>
 </tile>
</tileset>
