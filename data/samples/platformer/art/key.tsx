<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="key" tilewidth="40" tileheight="40" tilecount="6" columns="6">
 <image source="key.png" width="240" height="40"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="1" duration="130"/>
   <frame tileid="2" duration="130"/>
   <frame tileid="3" duration="130"/>
   <frame tileid="4" duration="130"/>
   <frame tileid="5" duration="130"/>
  </animation>
 </tile>
</tileset>
