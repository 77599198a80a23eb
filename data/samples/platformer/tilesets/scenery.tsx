<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="scenery" tilewidth="32" tileheight="32" tilecount="300" columns="20">
 <image source="scenery.png" width="640" height="480"/>
 <tile id="203">
  <animation>
   <frame tileid="203" duration="90"/>
   <frame tileid="204" duration="90"/>
   <frame tileid="205" duration="90"/>
   <frame tileid="206" duration="90"/>
   <frame tileid="207" duration="90"/>
   <frame tileid="208" duration="90"/>
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="150"/>
   <frame tileid="224" duration="150"/>
   <frame tileid="225" duration="150"/>
   <frame tileid="226" duration="150"/>
   <frame tileid="227" duration="150"/>
   <frame tileid="228" duration="150"/>
  </animation>
 </tile>
 <tile id="243">
  <animation>
   <frame tileid="243" duration="150"/>
   <frame tileid="244" duration="150"/>
   <frame tileid="245" duration="150"/>
   <frame tileid="246" duration="150"/>
   <frame tileid="247" duration="150"/>
   <frame tileid="248" duration="150"/>
  </animation>
 </tile>
</tileset>
