<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="shisen" tilewidth="48" tileheight="64" tilecount="8" columns="4">
 <image source="tiles.png" width="192" height="128"/>
</tileset>
