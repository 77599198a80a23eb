<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="quill" tilewidth="28" tileheight="28" tilecount="2" columns="2">
 <image source="quill.png" width="56" height="28"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="80"/>
   <frame tileid="1" duration="80"/>
  </animation>
 </tile>
</tileset>
