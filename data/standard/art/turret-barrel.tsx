<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="turret-barrel" tilewidth="44" tileheight="12" tilecount="1" columns="1">
 <image source="turret-barrel.png" width="44" height="12"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
</tileset>
