<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="archway" tilewidth="80" tileheight="104" tilecount="4" columns="4">
 <image source="archway.png" width="320" height="104"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="1" duration="180"/>
   <frame tileid="2" duration="180"/>
   <frame tileid="3" duration="180"/>
  </animation>
 </tile>
</tileset>
