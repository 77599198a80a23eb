<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="firefly" tilewidth="39" tileheight="39" tilecount="4" columns="4">
 <image source="firefly.png" width="156" height="39"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="55"/>
   <frame tileid="1" duration="55"/>
   <frame tileid="2" duration="55"/>
   <frame tileid="3" duration="55"/>
  </animation>
 </tile>
</tileset>
