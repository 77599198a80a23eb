<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="sign" tilewidth="32" tileheight="36" tilecount="1" columns="1">
 <image source="sign.png" width="32" height="36"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
</tileset>
