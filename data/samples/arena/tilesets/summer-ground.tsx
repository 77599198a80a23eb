<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="summer-ground" tilewidth="24" tileheight="24" tilecount="528" columns="16">
 <image source="summer-ground.png" width="384" height="792"/>
 <tile id="30">
  <properties>
   <property name="material" value="rubble"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="material" value="rubble"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="145" duration="260"/>
   <frame tileid="193" duration="260"/>
   <frame tileid="241" duration="260"/>
   <frame tileid="289" duration="260"/>
  </animation>
 </tile>
 <tile id="146">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="146" duration="260"/>
   <frame tileid="194" duration="260"/>
   <frame tileid="242" duration="260"/>
   <frame tileid="290" duration="260"/>
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="147" duration="260"/>
   <frame tileid="195" duration="260"/>
   <frame tileid="243" duration="260"/>
   <frame tileid="291" duration="260"/>
  </animation>
 </tile>
 <tile id="148">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="148" duration="260"/>
   <frame tileid="196" duration="260"/>
   <frame tileid="244" duration="260"/>
   <frame tileid="292" duration="260"/>
  </animation>
 </tile>
 <tile id="149">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="149" duration="260"/>
   <frame tileid="197" duration="260"/>
   <frame tileid="245" duration="260"/>
   <frame tileid="293" duration="260"/>
  </animation>
 </tile>
 <tile id="150">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="150" duration="260"/>
   <frame tileid="198" duration="260"/>
   <frame tileid="246" duration="260"/>
   <frame tileid="294" duration="260"/>
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="151" duration="260"/>
   <frame tileid="199" duration="260"/>
   <frame tileid="247" duration="260"/>
   <frame tileid="295" duration="260"/>
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="24">
    <polygon points="0,0 -12,0 -12,-12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="152" duration="260"/>
   <frame tileid="200" duration="260"/>
   <frame tileid="248" duration="260"/>
   <frame tileid="296" duration="260"/>
  </animation>
 </tile>
 <tile id="153">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="153" duration="260"/>
   <frame tileid="201" duration="260"/>
   <frame tileid="249" duration="260"/>
   <frame tileid="297" duration="260"/>
  </animation>
 </tile>
 <tile id="154">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12 0,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="154" duration="260"/>
   <frame tileid="202" duration="260"/>
   <frame tileid="250" duration="260"/>
   <frame tileid="298" duration="260"/>
  </animation>
 </tile>
 <tile id="155">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="155" duration="260"/>
   <frame tileid="203" duration="260"/>
   <frame tileid="251" duration="260"/>
   <frame tileid="299" duration="260"/>
  </animation>
 </tile>
 <tile id="156">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -24,12 -24,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="156" duration="260"/>
   <frame tileid="204" duration="260"/>
   <frame tileid="252" duration="260"/>
   <frame tileid="300" duration="260"/>
  </animation>
 </tile>
 <tile id="157">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="157" duration="260"/>
   <frame tileid="205" duration="260"/>
   <frame tileid="253" duration="260"/>
   <frame tileid="301" duration="260"/>
  </animation>
 </tile>
 <tile id="158">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="158" duration="260"/>
   <frame tileid="206" duration="260"/>
   <frame tileid="254" duration="260"/>
   <frame tileid="302" duration="260"/>
  </animation>
 </tile>
 <tile id="159">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <animation>
   <frame tileid="159" duration="260"/>
   <frame tileid="207" duration="260"/>
   <frame tileid="255" duration="260"/>
   <frame tileid="303" duration="260"/>
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="161" duration="260"/>
   <frame tileid="209" duration="260"/>
   <frame tileid="257" duration="260"/>
   <frame tileid="305" duration="260"/>
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="162" duration="260"/>
   <frame tileid="210" duration="260"/>
   <frame tileid="258" duration="260"/>
   <frame tileid="306" duration="260"/>
  </animation>
 </tile>
 <tile id="163">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="163" duration="260"/>
   <frame tileid="211" duration="260"/>
   <frame tileid="259" duration="260"/>
   <frame tileid="307" duration="260"/>
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="164" duration="260"/>
   <frame tileid="212" duration="260"/>
   <frame tileid="260" duration="260"/>
   <frame tileid="308" duration="260"/>
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="165" duration="260"/>
   <frame tileid="213" duration="260"/>
   <frame tileid="261" duration="260"/>
   <frame tileid="309" duration="260"/>
  </animation>
 </tile>
 <tile id="166">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="166" duration="260"/>
   <frame tileid="214" duration="260"/>
   <frame tileid="262" duration="260"/>
   <frame tileid="310" duration="260"/>
  </animation>
 </tile>
 <tile id="167">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="167" duration="260"/>
   <frame tileid="215" duration="260"/>
   <frame tileid="263" duration="260"/>
   <frame tileid="311" duration="260"/>
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="24">
    <polygon points="0,0 -12,0 -12,-12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="168" duration="260"/>
   <frame tileid="216" duration="260"/>
   <frame tileid="264" duration="260"/>
   <frame tileid="312" duration="260"/>
  </animation>
 </tile>
 <tile id="169">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="169" duration="260"/>
   <frame tileid="217" duration="260"/>
   <frame tileid="265" duration="260"/>
   <frame tileid="313" duration="260"/>
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12 0,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="170" duration="260"/>
   <frame tileid="218" duration="260"/>
   <frame tileid="266" duration="260"/>
   <frame tileid="314" duration="260"/>
  </animation>
 </tile>
 <tile id="171">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="171" duration="260"/>
   <frame tileid="219" duration="260"/>
   <frame tileid="267" duration="260"/>
   <frame tileid="315" duration="260"/>
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -24,12 -24,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="172" duration="260"/>
   <frame tileid="220" duration="260"/>
   <frame tileid="268" duration="260"/>
   <frame tileid="316" duration="260"/>
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="173" duration="260"/>
   <frame tileid="221" duration="260"/>
   <frame tileid="269" duration="260"/>
   <frame tileid="317" duration="260"/>
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="174" duration="260"/>
   <frame tileid="222" duration="260"/>
   <frame tileid="270" duration="260"/>
   <frame tileid="318" duration="260"/>
  </animation>
 </tile>
 <tile id="175">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <animation>
   <frame tileid="175" duration="260"/>
   <frame tileid="223" duration="260"/>
   <frame tileid="271" duration="260"/>
   <frame tileid="319" duration="260"/>
  </animation>
 </tile>
 <tile id="177">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="177" duration="260"/>
   <frame tileid="225" duration="260"/>
   <frame tileid="273" duration="260"/>
   <frame tileid="321" duration="260"/>
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="178" duration="260"/>
   <frame tileid="226" duration="260"/>
   <frame tileid="274" duration="260"/>
   <frame tileid="322" duration="260"/>
  </animation>
 </tile>
 <tile id="179">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="179" duration="260"/>
   <frame tileid="227" duration="260"/>
   <frame tileid="275" duration="260"/>
   <frame tileid="323" duration="260"/>
  </animation>
 </tile>
 <tile id="180">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="180" duration="260"/>
   <frame tileid="228" duration="260"/>
   <frame tileid="276" duration="260"/>
   <frame tileid="324" duration="260"/>
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="181" duration="260"/>
   <frame tileid="229" duration="260"/>
   <frame tileid="277" duration="260"/>
   <frame tileid="325" duration="260"/>
  </animation>
 </tile>
 <tile id="182">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="182" duration="260"/>
   <frame tileid="230" duration="260"/>
   <frame tileid="278" duration="260"/>
   <frame tileid="326" duration="260"/>
  </animation>
 </tile>
 <tile id="183">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="183" duration="260"/>
   <frame tileid="231" duration="260"/>
   <frame tileid="279" duration="260"/>
   <frame tileid="327" duration="260"/>
  </animation>
 </tile>
 <tile id="184">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="24">
    <polygon points="0,0 -12,0 -12,-12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="184" duration="260"/>
   <frame tileid="232" duration="260"/>
   <frame tileid="280" duration="260"/>
   <frame tileid="328" duration="260"/>
  </animation>
 </tile>
 <tile id="185">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="185" duration="260"/>
   <frame tileid="233" duration="260"/>
   <frame tileid="281" duration="260"/>
   <frame tileid="329" duration="260"/>
  </animation>
 </tile>
 <tile id="186">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12 0,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="186" duration="260"/>
   <frame tileid="234" duration="260"/>
   <frame tileid="282" duration="260"/>
   <frame tileid="330" duration="260"/>
  </animation>
 </tile>
 <tile id="187">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="187" duration="260"/>
   <frame tileid="235" duration="260"/>
   <frame tileid="283" duration="260"/>
   <frame tileid="331" duration="260"/>
  </animation>
 </tile>
 <tile id="188">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -24,12 -24,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="188" duration="260"/>
   <frame tileid="236" duration="260"/>
   <frame tileid="284" duration="260"/>
   <frame tileid="332" duration="260"/>
  </animation>
 </tile>
 <tile id="189">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="189" duration="260"/>
   <frame tileid="237" duration="260"/>
   <frame tileid="285" duration="260"/>
   <frame tileid="333" duration="260"/>
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="190" duration="260"/>
   <frame tileid="238" duration="260"/>
   <frame tileid="286" duration="260"/>
   <frame tileid="334" duration="260"/>
  </animation>
 </tile>
 <tile id="191">
  <properties>
   <property name="material" value="swamp"/>
  </properties>
  <animation>
   <frame tileid="191" duration="260"/>
   <frame tileid="239" duration="260"/>
   <frame tileid="287" duration="260"/>
   <frame tileid="335" duration="260"/>
  </animation>
 </tile>
 <tile id="337">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="337" duration="260"/>
   <frame tileid="385" duration="260"/>
   <frame tileid="433" duration="260"/>
   <frame tileid="481" duration="260"/>
  </animation>
 </tile>
 <tile id="338">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="338" duration="260"/>
   <frame tileid="386" duration="260"/>
   <frame tileid="434" duration="260"/>
   <frame tileid="482" duration="260"/>
  </animation>
 </tile>
 <tile id="339">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="339" duration="260"/>
   <frame tileid="387" duration="260"/>
   <frame tileid="435" duration="260"/>
   <frame tileid="483" duration="260"/>
  </animation>
 </tile>
 <tile id="340">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="340" duration="260"/>
   <frame tileid="388" duration="260"/>
   <frame tileid="436" duration="260"/>
   <frame tileid="484" duration="260"/>
  </animation>
 </tile>
 <tile id="341">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="341" duration="260"/>
   <frame tileid="389" duration="260"/>
   <frame tileid="437" duration="260"/>
   <frame tileid="485" duration="260"/>
  </animation>
 </tile>
 <tile id="342">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="342" duration="260"/>
   <frame tileid="390" duration="260"/>
   <frame tileid="438" duration="260"/>
   <frame tileid="486" duration="260"/>
  </animation>
 </tile>
 <tile id="343">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="343" duration="260"/>
   <frame tileid="391" duration="260"/>
   <frame tileid="439" duration="260"/>
   <frame tileid="487" duration="260"/>
  </animation>
 </tile>
 <tile id="344">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="24">
    <polygon points="0,0 -12,0 -12,-12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="344" duration="260"/>
   <frame tileid="392" duration="260"/>
   <frame tileid="440" duration="260"/>
   <frame tileid="488" duration="260"/>
  </animation>
 </tile>
 <tile id="345">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="345" duration="260"/>
   <frame tileid="393" duration="260"/>
   <frame tileid="441" duration="260"/>
   <frame tileid="489" duration="260"/>
  </animation>
 </tile>
 <tile id="346">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12 0,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="346" duration="260"/>
   <frame tileid="394" duration="260"/>
   <frame tileid="442" duration="260"/>
   <frame tileid="490" duration="260"/>
  </animation>
 </tile>
 <tile id="347">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="347" duration="260"/>
   <frame tileid="395" duration="260"/>
   <frame tileid="443" duration="260"/>
   <frame tileid="491" duration="260"/>
  </animation>
 </tile>
 <tile id="348">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -24,12 -24,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="348" duration="260"/>
   <frame tileid="396" duration="260"/>
   <frame tileid="444" duration="260"/>
   <frame tileid="492" duration="260"/>
  </animation>
 </tile>
 <tile id="349">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="349" duration="260"/>
   <frame tileid="397" duration="260"/>
   <frame tileid="445" duration="260"/>
   <frame tileid="493" duration="260"/>
  </animation>
 </tile>
 <tile id="350">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="350" duration="260"/>
   <frame tileid="398" duration="260"/>
   <frame tileid="446" duration="260"/>
   <frame tileid="494" duration="260"/>
  </animation>
 </tile>
 <tile id="351">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <animation>
   <frame tileid="351" duration="260"/>
   <frame tileid="399" duration="260"/>
   <frame tileid="447" duration="260"/>
   <frame tileid="495" duration="260"/>
  </animation>
 </tile>
 <tile id="353">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="353" duration="260"/>
   <frame tileid="401" duration="260"/>
   <frame tileid="449" duration="260"/>
   <frame tileid="497" duration="260"/>
  </animation>
 </tile>
 <tile id="354">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="354" duration="260"/>
   <frame tileid="402" duration="260"/>
   <frame tileid="450" duration="260"/>
   <frame tileid="498" duration="260"/>
  </animation>
 </tile>
 <tile id="355">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="355" duration="260"/>
   <frame tileid="403" duration="260"/>
   <frame tileid="451" duration="260"/>
   <frame tileid="499" duration="260"/>
  </animation>
 </tile>
 <tile id="356">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="356" duration="260"/>
   <frame tileid="404" duration="260"/>
   <frame tileid="452" duration="260"/>
   <frame tileid="500" duration="260"/>
  </animation>
 </tile>
 <tile id="357">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="357" duration="260"/>
   <frame tileid="405" duration="260"/>
   <frame tileid="453" duration="260"/>
   <frame tileid="501" duration="260"/>
  </animation>
 </tile>
 <tile id="358">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="358" duration="260"/>
   <frame tileid="406" duration="260"/>
   <frame tileid="454" duration="260"/>
   <frame tileid="502" duration="260"/>
  </animation>
 </tile>
 <tile id="359">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="359" duration="260"/>
   <frame tileid="407" duration="260"/>
   <frame tileid="455" duration="260"/>
   <frame tileid="503" duration="260"/>
  </animation>
 </tile>
 <tile id="360">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="24">
    <polygon points="0,0 -12,0 -12,-12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="360" duration="260"/>
   <frame tileid="408" duration="260"/>
   <frame tileid="456" duration="260"/>
   <frame tileid="504" duration="260"/>
  </animation>
 </tile>
 <tile id="361">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="361" duration="260"/>
   <frame tileid="409" duration="260"/>
   <frame tileid="457" duration="260"/>
   <frame tileid="505" duration="260"/>
  </animation>
 </tile>
 <tile id="362">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12 0,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="362" duration="260"/>
   <frame tileid="410" duration="260"/>
   <frame tileid="458" duration="260"/>
   <frame tileid="506" duration="260"/>
  </animation>
 </tile>
 <tile id="363">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="363" duration="260"/>
   <frame tileid="411" duration="260"/>
   <frame tileid="459" duration="260"/>
   <frame tileid="507" duration="260"/>
  </animation>
 </tile>
 <tile id="364">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -24,12 -24,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="364" duration="260"/>
   <frame tileid="412" duration="260"/>
   <frame tileid="460" duration="260"/>
   <frame tileid="508" duration="260"/>
  </animation>
 </tile>
 <tile id="365">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="365" duration="260"/>
   <frame tileid="413" duration="260"/>
   <frame tileid="461" duration="260"/>
   <frame tileid="509" duration="260"/>
  </animation>
 </tile>
 <tile id="366">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="366" duration="260"/>
   <frame tileid="414" duration="260"/>
   <frame tileid="462" duration="260"/>
   <frame tileid="510" duration="260"/>
  </animation>
 </tile>
 <tile id="367">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <animation>
   <frame tileid="367" duration="260"/>
   <frame tileid="415" duration="260"/>
   <frame tileid="463" duration="260"/>
   <frame tileid="511" duration="260"/>
  </animation>
 </tile>
 <tile id="369">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="369" duration="260"/>
   <frame tileid="417" duration="260"/>
   <frame tileid="465" duration="260"/>
   <frame tileid="513" duration="260"/>
  </animation>
 </tile>
 <tile id="370">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="370" duration="260"/>
   <frame tileid="418" duration="260"/>
   <frame tileid="466" duration="260"/>
   <frame tileid="514" duration="260"/>
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="371" duration="260"/>
   <frame tileid="419" duration="260"/>
   <frame tileid="467" duration="260"/>
   <frame tileid="515" duration="260"/>
  </animation>
 </tile>
 <tile id="372">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="372" duration="260"/>
   <frame tileid="420" duration="260"/>
   <frame tileid="468" duration="260"/>
   <frame tileid="516" duration="260"/>
  </animation>
 </tile>
 <tile id="373">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="373" duration="260"/>
   <frame tileid="421" duration="260"/>
   <frame tileid="469" duration="260"/>
   <frame tileid="517" duration="260"/>
  </animation>
 </tile>
 <tile id="374">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="374" duration="260"/>
   <frame tileid="422" duration="260"/>
   <frame tileid="470" duration="260"/>
   <frame tileid="518" duration="260"/>
  </animation>
 </tile>
 <tile id="375">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,24 12,24 0,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="375" duration="260"/>
   <frame tileid="423" duration="260"/>
   <frame tileid="471" duration="260"/>
   <frame tileid="519" duration="260"/>
  </animation>
 </tile>
 <tile id="376">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="24">
    <polygon points="0,0 -12,0 -12,-12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="376" duration="260"/>
   <frame tileid="424" duration="260"/>
   <frame tileid="472" duration="260"/>
   <frame tileid="520" duration="260"/>
  </animation>
 </tile>
 <tile id="377">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="377" duration="260"/>
   <frame tileid="425" duration="260"/>
   <frame tileid="473" duration="260"/>
   <frame tileid="521" duration="260"/>
  </animation>
 </tile>
 <tile id="378">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,12 0,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="378" duration="260"/>
   <frame tileid="426" duration="260"/>
   <frame tileid="474" duration="260"/>
   <frame tileid="522" duration="260"/>
  </animation>
 </tile>
 <tile id="379">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 24,0 24,12 12,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="379" duration="260"/>
   <frame tileid="427" duration="260"/>
   <frame tileid="475" duration="260"/>
   <frame tileid="523" duration="260"/>
  </animation>
 </tile>
 <tile id="380">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="24" y="12">
    <polygon points="0,0 0,12 -24,12 -24,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="380" duration="260"/>
   <frame tileid="428" duration="260"/>
   <frame tileid="476" duration="260"/>
   <frame tileid="524" duration="260"/>
  </animation>
 </tile>
 <tile id="381">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 12,0 24,12 24,24 0,24"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="381" duration="260"/>
   <frame tileid="429" duration="260"/>
   <frame tileid="477" duration="260"/>
   <frame tileid="525" duration="260"/>
  </animation>
 </tile>
 <tile id="382">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="0">
    <polygon points="0,0 12,0 12,24 -12,24 -12,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="382" duration="260"/>
   <frame tileid="430" duration="260"/>
   <frame tileid="478" duration="260"/>
   <frame tileid="526" duration="260"/>
  </animation>
 </tile>
 <tile id="383">
  <properties>
   <property name="material" value="water"/>
  </properties>
  <animation>
   <frame tileid="383" duration="260"/>
   <frame tileid="431" duration="260"/>
   <frame tileid="479" duration="260"/>
   <frame tileid="527" duration="260"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Rough" type="corner" tile="63">
   <wangcolor name="Rough" color="#478548" tile="63" probability="1"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="73" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="75" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="88" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="89" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="91" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Road" type="corner" tile="111">
   <wangcolor name="Road" color="#c4a268" tile="111" probability="1"/>
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="100" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="103" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="104" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="105" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="106" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="108" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="113" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="114" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="116" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="120" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="121" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="122" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="129" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="130" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="131" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="132" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="133" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="134" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="135" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="137" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="138" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="139" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="140" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="141" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Swamp" type="corner" tile="159">
   <wangcolor name="Swamp" color="#676c38" tile="159" probability="1"/>
   <wangtile tileid="145" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="147" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="148" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="149" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="151" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="152" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="153" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="155" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="157" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="161" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="163" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="164" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="165" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="166" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="167" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="168" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="169" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="170" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="171" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="173" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="177" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="179" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="180" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="181" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="182" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="183" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="184" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="185" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="186" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="187" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="188" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="189" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="River" type="corner" tile="351">
   <wangcolor name="River" color="#3286b8" tile="351" probability="1"/>
   <wangtile tileid="337" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="338" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="339" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="340" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="341" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="342" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="343" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="344" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="345" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="346" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="347" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="348" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="349" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="353" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="354" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="355" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="356" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="357" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="358" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="359" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="360" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="361" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="362" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="363" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="364" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="365" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="366" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="367" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="369" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="370" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="371" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="372" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="373" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="374" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="375" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="376" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="377" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="378" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="379" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="380" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="381" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="382" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="383" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
