<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="turret-shot" tilewidth="12" tileheight="12" tilecount="2" columns="2">
 <image source="turret-shot.png" width="24" height="12"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="70"/>
   <frame tileid="1" duration="70"/>
  </animation>
 </tile>
</tileset>
