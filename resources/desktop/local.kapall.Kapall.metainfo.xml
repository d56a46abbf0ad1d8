<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- AppStream wants a reversed domain name. Kapall has no domain, and nobody owns "local". -->
  <id>local.kapall.Kapall</id>
  <!-- AppStream's condition for listing a program. It covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Kapall</name>
  <summary>Klondike solitaire with a coach, and no ads</summary>
  <summary xml:lang="is">Klondike-kapall með þjálfara og án auglýsinga</summary>
  <summary xml:lang="pl">Pasjans Klondike z trenerem i bez reklam</summary>
  <summary xml:lang="de">Klondike-Solitär mit Coach und ohne Werbung</summary>
  <summary xml:lang="fr">Le solitaire Klondike avec un coach et sans publicité</summary>
  <summary xml:lang="es">Solitario Klondike con entrenador y sin anuncios</summary>
  <description>
    <p>
      Klondike solitaire with no ads, no account and no network. Draw one card or three, undo as
      far as you like, and ask for a hint when you are stuck. Every move is saved.
    </p>
    <p xml:lang="is">
      Klondike-kapall án auglýsinga, innskráningar og nettengingar. Dragðu eitt spil eða þrjú,
      afturkallaðu að vild og fáðu vísbendingu þegar þú kemst ekki lengra. Hver hreyfing er vistuð.
    </p>
    <p xml:lang="pl">
      Pasjans Klondike bez reklam, bez konta i bez internetu. Dobieraj po jednej karcie lub po trzy,
      cofaj do woli, a gdy utkniesz, poproś o podpowiedź. Każdy ruch jest zapisywany.
    </p>
    <p xml:lang="de">
      Klondike-Solitär ohne Werbung, ohne Konto und ohne Internet. Zieh eine Karte oder drei, nimm
      beliebig viele Züge zurück und hol dir einen Tipp, wenn du feststeckst. Jeder Zug wird gespeichert.
    </p>
    <p xml:lang="fr">
      Le solitaire Klondike sans publicité, sans compte et sans connexion. Piochez une carte ou trois,
      annulez à volonté et demandez un indice en cas de blocage. Chaque coup est enregistré.
    </p>
    <p xml:lang="es">
      Solitario Klondike sin anuncios, sin cuenta y sin conexión. Roba una carta o tres, deshaz cuanto
      quieras y pide una pista si te atascas. Cada jugada se guarda.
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
