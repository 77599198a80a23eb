<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="shadow" tilewidth="64" tileheight="64" tilecount="3" columns="1">
 <image source="shadow.png" width="64" height="192"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="1000"/>
  </animation>
 </tile>
 <tile id="1" type="small">
  <animation>
   <frame tileid="1" duration="1000"/>
  </animation>
 </tile>
 <tile id="2" type="large">
  <animation>
   <frame tileid="2" duration="1000"/>
  </animation>
 </tile>
</tileset>
