<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="model/x-fbx">
    <comment>FBX model</comment>
    <glob pattern="*.fbx" weight="40"/>
  </mime-type>
  <mime-type type="application/x-rayve-prefab">
    <comment>Rayve prefab</comment>
    <sub-class-of type="model/x-fbx"/>
    <icon name="prefab-inspector"/>
    <glob pattern="*.pfb.fbx" weight="60"/>
  </mime-type>
  <mime-type type="application/x-superdex-prefab">
    <comment>SuperDex prefab</comment>
    <sub-class-of type="application/json"/>
    <icon name="prefab-inspector"/>
    <glob pattern="*.mochi_prefab"/>
    <glob pattern="*.mochi_scene"/>
    <glob pattern="*.superdex_prefab"/>
  </mime-type>
  <!-- Godot's own type, so that the editor keeps its files and its icon. -->
  <mime-type type="application/x-godot-scene">
    <comment>Godot scene</comment>
    <glob pattern="*.tscn"/>
    <glob pattern="*.scn"/>
    <glob pattern="*.escn"/>
  </mime-type>
  <!-- Other engines use the ending .scene too, so the content decides. -->
  <mime-type type="application/x-mukia-scene">
    <comment>Mukia scene</comment>
    <sub-class-of type="text/plain"/>
    <icon name="prefab-inspector"/>
    <magic><match type="string" offset="0:256" value="local-id='"/></magic>
  </mime-type>
</mime-info>
