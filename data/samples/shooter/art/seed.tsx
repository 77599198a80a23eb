<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="seed" tilewidth="27" tileheight="11" tilecount="3" columns="3">
 <image source="seed.png" width="81" height="11"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="40"/>
   <frame tileid="1" duration="40"/>
   <frame tileid="2" duration="40"/>
  </animation>
 </tile>
</tileset>
