<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="beacon" tilewidth="80" tileheight="88" tilecount="12" columns="6">
 <image source="beacon.png" width="480" height="176"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
 <tile id="6" type="lit">
  <animation>
   <frame tileid="6" duration="85"/>
   <frame tileid="7" duration="85"/>
   <frame tileid="8" duration="85"/>
   <frame tileid="9" duration="85"/>
   <frame tileid="10" duration="85"/>
   <frame tileid="11" duration="85"/>
  </animation>
 </tile>
</tileset>
