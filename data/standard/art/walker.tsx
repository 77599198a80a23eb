<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="walker" tilewidth="18" tileheight="22" tilecount="24" columns="4">
 <tileoffset x="0" y="1"/>
 <image source="walker.png" width="72" height="132"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="500"/>
   <frame tileid="1" duration="500"/>
  </animation>
 </tile>
 <tile id="4" type="walk">
  <animation>
   <frame tileid="4" duration="100"/>
   <frame tileid="5" duration="100"/>
   <frame tileid="6" duration="100"/>
   <frame tileid="7" duration="100"/>
  </animation>
 </tile>
 <tile id="8" type="idle-up">
  <animation>
   <frame tileid="8" duration="500"/>
   <frame tileid="9" duration="500"/>
  </animation>
 </tile>
 <tile id="12" type="walk-up">
  <animation>
   <frame tileid="12" duration="100"/>
   <frame tileid="13" duration="100"/>
   <frame tileid="14" duration="100"/>
   <frame tileid="15" duration="100"/>
  </animation>
 </tile>
 <tile id="16" type="idle-down">
  <animation>
   <frame tileid="16" duration="500"/>
   <frame tileid="17" duration="500"/>
  </animation>
 </tile>
 <tile id="20" type="walk-down">
  <animation>
   <frame tileid="20" duration="100"/>
   <frame tileid="21" duration="100"/>
   <frame tileid="22" duration="100"/>
   <frame tileid="23" duration="100"/>
  </animation>
 </tile>
</tileset>
