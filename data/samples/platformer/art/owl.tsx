<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="owl" tilewidth="56" tileheight="56" tilecount="8" columns="8">
 <image source="owl.png" width="448" height="56"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="220"/>
   <frame tileid="1" duration="220"/>
   <frame tileid="2" duration="220"/>
   <frame tileid="3" duration="220"/>
   <frame tileid="4" duration="220"/>
   <frame tileid="5" duration="220"/>
   <frame tileid="6" duration="220"/>
   <frame tileid="7" duration="220"/>
  </animation>
 </tile>
</tileset>
