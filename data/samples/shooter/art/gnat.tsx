<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="gnat" tilewidth="27" tileheight="27" tilecount="4" columns="4">
 <image source="gnat.png" width="108" height="27"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
   <frame tileid="3" duration="40"/>
  </animation>
 </tile>
</tileset>
