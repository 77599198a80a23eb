<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="raft" tilewidth="96" tileheight="40" tilecount="4" columns="4">
 <image source="raft.png" width="384" height="40"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="1" duration="200"/>
   <frame tileid="2" duration="200"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
</tileset>
