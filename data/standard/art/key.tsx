<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="key" tilewidth="24" tileheight="18" tilecount="6" columns="6">
 <image source="key.png" width="144" height="18"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="140"/>
   <frame tileid="1" duration="140"/>
   <frame tileid="2" duration="140"/>
   <frame tileid="3" duration="140"/>
   <frame tileid="4" duration="140"/>
   <frame tileid="5" duration="140"/>
  </animation>
 </tile>
</tileset>
