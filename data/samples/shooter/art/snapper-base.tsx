<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="snapper-base" tilewidth="43" tileheight="43" tilecount="2" columns="1">
 <image source="snapper-base.png" width="43" height="86"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="1" type="wreck">
  <animation>
   <frame tileid="1" duration="100"/>
  </animation>
 </tile>
</tileset>
