<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- AppStream wants a reversed domain name. Kapall has no domain, and nobody owns "local". -->
  <id>local.kapall.Kapall</id>
  <!-- AppStream's condition for listing a program. It covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Kapall</name>
  <summary>Klondike solitaire in Icelandic and English</summary>
  <summary xml:lang="is">Klondike-kapall á íslensku og ensku</summary>
  <description>
    <p>
      Klondike solitaire with no ads, no account and no network. Draw one card or three, undo as
      far as you like, and ask for a hint when you are stuck. Every move is saved.
    </p>
    <p xml:lang="is">
      Klondike-kapall án auglýsinga, innskráningar og nettengingar. Dragðu eitt spil eða þrjú,
      afturkallaðu að vild og fáðu vísbendingu þegar þú kemst ekki lengra. Hver hreyfing er vistuð.
    </p>
  </description>
  <launchable type="desktop-id">kapall.desktop</launchable>
  <provides>
    <binary>kapall</binary>
    <mediatype>application/x-kapall</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
