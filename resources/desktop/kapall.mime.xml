<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kapall">
    <comment>Kapall game</comment>
    <comment xml:lang="is">Kapall-leikur</comment>
    <comment xml:lang="pl">Gra programu Kapall</comment>
    <comment xml:lang="de">Kapall-Partie</comment>
    <comment xml:lang="fr">Partie de Kapall</comment>
    <comment xml:lang="es">Partida de Kapall</comment>
    <sub-class-of type="text/plain"/>
    <icon name="kapall"/>
    <glob pattern="*.kapall"/>
  </mime-type>
</mime-info>
