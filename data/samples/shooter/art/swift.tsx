<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="swift" tilewidth="37" tileheight="53" tilecount="20" columns="4">
 <image source="swift.png" width="148" height="265"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="45"/>
   <frame tileid="1" duration="45"/>
   <frame tileid="2" duration="45"/>
   <frame tileid="3" duration="45"/>
  </animation>
 </tile>
 <tile id="4" type="lean-left">
  <animation>
   <frame tileid="4" duration="45"/>
   <frame tileid="5" duration="45"/>
   <frame tileid="6" duration="45"/>
   <frame tileid="7" duration="45"/>
  </animation>
 </tile>
 <tile id="8" type="left">
  <animation>
   <frame tileid="8" duration="45"/>
   <frame tileid="9" duration="45"/>
   <frame tileid="10" duration="45"/>
   <frame tileid="11" duration="45"/>
  </animation>
 </tile>
 <tile id="12" type="lean-right">
  <animation>
   <frame tileid="12" duration="45"/>
   <frame tileid="13" duration="45"/>
   <frame tileid="14" duration="45"/>
   <frame tileid="15" duration="45"/>
  </animation>
 </tile>
 <tile id="16" type="right">
  <animation>
   <frame tileid="16" duration="45"/>
   <frame tileid="17" duration="45"/>
   <frame tileid="18" duration="45"/>
   <frame tileid="19" duration="45"/>
  </animation>
 </tile>
</tileset>
