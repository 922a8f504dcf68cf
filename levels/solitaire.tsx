<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="solitaire" tilewidth="48" tileheight="64" tilecount="8" columns="4">
 <tileoffset x="0" y="32"/>
 <image source="tiles.png" width="192" height="128"/>
</tileset>
