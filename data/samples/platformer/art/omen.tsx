<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="omen" tilewidth="24" tileheight="288" tilecount="4" columns="4">
 <image source="omen.png" width="96" height="288"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
  </animation>
 </tile>
</tileset>
