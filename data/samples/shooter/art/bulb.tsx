<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="bulb" tilewidth="23" tileheight="23" tilecount="4" columns="4">
 <image source="bulb.png" width="92" height="23"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
  </animation>
 </tile>
</tileset>
