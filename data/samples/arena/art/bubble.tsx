<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="bubble" tilewidth="48" tileheight="48" tilecount="6" columns="6">
 <image source="bubble.png" width="288" height="48"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
   <frame tileid="4" duration="60"/>
   <frame tileid="5" duration="60"/>
  </animation>
 </tile>
</tileset>
