<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="boss-leaves" tilewidth="331" tileheight="151" tilecount="4" columns="4">
 <image source="boss-leaves.png" width="1324" height="151"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="260"/>
   <frame tileid="1" duration="260"/>
   <frame tileid="2" duration="260"/>
   <frame tileid="3" duration="260"/>
  </animation>
 </tile>
</tileset>
