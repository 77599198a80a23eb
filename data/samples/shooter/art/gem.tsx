<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="gem" tilewidth="15" tileheight="17" tilecount="6" columns="6">
 <image source="gem.png" width="90" height="17"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="70"/>
   <frame tileid="1" duration="70"/>
   <frame tileid="2" duration="70"/>
   <frame tileid="3" duration="70"/>
   <frame tileid="4" duration="70"/>
   <frame tileid="5" duration="70"/>
  </animation>
 </tile>
</tileset>
