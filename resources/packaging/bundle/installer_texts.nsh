; The installer's languages and its own words. NSIS has the buttons, but cannot inflect "Kapall".
; It refuses to build if a language lacks a text.

!macro Language name
  !insertmacro MUI_LANGUAGE "${name}"
  !define /redef IN "${LANG_${name}}"
!macroend
!define GAP "$\r$\n$\r$\n"

!insertmacro Language English
LangString ChooseLanguage ${IN} "Choose a language.$\r$\nVeldu tungumál."
LangString ^SetupCaption ${IN} "Kapall Setup"
LangString ^UninstallCaption ${IN} "Remove Kapall"
LangString Summary ${IN} "Play Klondike solitaire"
LangString GameFile ${IN} "Kapall game"
LangString WelcomeTitle ${IN} "Install Kapall"
LangString WelcomeText ${IN} "Klondike solitaire with no ads, no account and no network.${GAP}\
  Kapall is installed for you alone and needs no administrator. \
  If you have it already, your games and settings are kept."
LangString Installing ${IN} "This takes a moment."
LangString FinishTitle ${IN} "Kapall is installed"
LangString FinishText ${IN} "You will find it in the Start menu."
LangString PlayNow ${IN} "&Play now"
LangString RemoveTitle ${IN} "Remove Kapall"
LangString GamesAreKept ${IN} "Your games and settings are kept."
LangString RemoveText ${IN} "The program will be removed from this folder."
LangString StillOpen ${IN} "Kapall is open. Close it and try again; your game is saved."
LangString TooOld ${IN} "Kapall needs 64-bit Windows 10 or later."

!insertmacro Language Icelandic
LangString ChooseLanguage ${IN} "Veldu tungumál."
LangString ^SetupCaption ${IN} "Uppsetning Kapals"
LangString ^UninstallCaption ${IN} "Fjarlægja Kapal"
LangString Summary ${IN} "Leggðu Klondike-kapal"
LangString GameFile ${IN} "Kapall-leikur"
LangString WelcomeTitle ${IN} "Setja upp Kapal"
LangString WelcomeText ${IN} "Klondike-kapall án auglýsinga, innskráningar og nettengingar.${GAP}\
  Kapall er aðeins settur upp fyrir þig og þarf ekki réttindi kerfisstjóra. \
  Ef þú ert þegar með hann haldast leikirnir þínir og stillingarnar."
LangString Installing ${IN} "Þetta tekur andartak."
LangString FinishTitle ${IN} "Kapall er tilbúinn"
LangString FinishText ${IN} "Þú finnur hann í upphafsvalmyndinni."
LangString PlayNow ${IN} "&Spila núna"
LangString RemoveTitle ${IN} "Fjarlægja Kapal"
LangString GamesAreKept ${IN} "Leikirnir þínir og stillingarnar haldast."
LangString RemoveText ${IN} "Forritið verður fjarlægt úr þessari möppu."
LangString StillOpen ${IN} \
  "Kapall er opinn. Lokaðu honum og reyndu aftur; leikurinn þinn er vistaður."
LangString TooOld ${IN} "Kapall þarf 64 bita Windows 10 eða nýrra."

!insertmacro Language Polish
LangString ChooseLanguage ${IN} "Wybierz język."
LangString ^SetupCaption ${IN} "Instalacja programu Kapall"
LangString ^UninstallCaption ${IN} "Usuwanie programu Kapall"
LangString Summary ${IN} "Ułóż pasjansa Klondike"
LangString GameFile ${IN} "Gra programu Kapall"
LangString WelcomeTitle ${IN} "Zainstaluj program Kapall"
LangString WelcomeText ${IN} "Pasjans Klondike bez reklam, bez konta i bez internetu.${GAP}\
  Kapall instaluje się tylko dla ciebie i nie wymaga uprawnień administratora. \
  Jeśli już go masz, twoje gry i ustawienia zostaną zachowane."
LangString Installing ${IN} "To potrwa chwilę."
LangString FinishTitle ${IN} "Kapall jest zainstalowany"
LangString FinishText ${IN} "Znajdziesz go w menu Start."
LangString PlayNow ${IN} "Za&graj teraz"
LangString RemoveTitle ${IN} "Usuń program Kapall"
LangString GamesAreKept ${IN} "Twoje gry i ustawienia zostaną zachowane."
LangString RemoveText ${IN} "Program zostanie usunięty z tego folderu."
LangString StillOpen ${IN} \
  "Kapall jest otwarty. Zamknij go i spróbuj ponownie; twoja gra jest zapisana."
LangString TooOld ${IN} "Kapall wymaga 64-bitowego systemu Windows 10 lub nowszego."

!insertmacro Language German
LangString ChooseLanguage ${IN} "Wähle eine Sprache."
LangString ^SetupCaption ${IN} "Kapall-Installation"
LangString ^UninstallCaption ${IN} "Kapall entfernen"
LangString Summary ${IN} "Klondike-Solitär spielen"
LangString GameFile ${IN} "Kapall-Partie"
LangString WelcomeTitle ${IN} "Kapall installieren"
LangString WelcomeText ${IN} "Klondike-Solitär ohne Werbung, ohne Konto und ohne Internet.${GAP}\
  Kapall wird nur für dich installiert und braucht keine Administratorrechte. \
  Hast du es schon, bleiben deine Partien und Einstellungen erhalten."
LangString Installing ${IN} "Das dauert einen Moment."
LangString FinishTitle ${IN} "Kapall ist installiert"
LangString FinishText ${IN} "Du findest es im Startmenü."
LangString PlayNow ${IN} "&Jetzt spielen"
LangString RemoveTitle ${IN} "Kapall entfernen"
LangString GamesAreKept ${IN} "Deine Partien und Einstellungen bleiben erhalten."
LangString RemoveText ${IN} "Das Programm wird aus diesem Ordner entfernt."
LangString StillOpen ${IN} \
  "Kapall ist geöffnet. Schließe es und versuche es noch einmal. Deine Partie ist gespeichert."
LangString TooOld ${IN} "Kapall braucht Windows 10 oder neuer mit 64 Bit."

!insertmacro Language French
LangString ChooseLanguage ${IN} "Choisissez une langue."
LangString ^SetupCaption ${IN} "Installation de Kapall"
LangString ^UninstallCaption ${IN} "Suppression de Kapall"
LangString Summary ${IN} "Jouer au solitaire Klondike"
LangString GameFile ${IN} "Partie de Kapall"
LangString WelcomeTitle ${IN} "Installer Kapall"
LangString WelcomeText ${IN} \
  "Le solitaire Klondike sans publicité, sans compte et sans connexion.${GAP}\
  Kapall s’installe pour votre compte uniquement, sans droits d’administrateur. \
  Si vous l’avez déjà, vos parties et vos réglages sont conservés."
LangString Installing ${IN} "Cela ne prend qu’un instant."
LangString FinishTitle ${IN} "Kapall est installé"
LangString FinishText ${IN} "Vous le trouverez dans le menu Démarrer."
LangString PlayNow ${IN} "&Jouer maintenant"
LangString RemoveTitle ${IN} "Supprimer Kapall"
LangString GamesAreKept ${IN} "Vos parties et vos réglages sont conservés."
LangString RemoveText ${IN} "Le programme sera supprimé de ce dossier."
LangString StillOpen ${IN} \
  "Kapall est ouvert. Fermez-le, puis réessayez. Votre partie est enregistrée."
LangString TooOld ${IN} "Kapall nécessite Windows 10 ou ultérieur, en 64 bits."

!insertmacro Language Spanish
LangString ChooseLanguage ${IN} "Elige un idioma."
LangString ^SetupCaption ${IN} "Instalación de Kapall"
LangString ^UninstallCaption ${IN} "Desinstalar Kapall"
LangString Summary ${IN} "Jugar al solitario Klondike"
LangString GameFile ${IN} "Partida de Kapall"
LangString WelcomeTitle ${IN} "Instalar Kapall"
LangString WelcomeText ${IN} "Solitario Klondike sin anuncios, sin cuenta y sin conexión.${GAP}\
  Kapall se instala solo para ti y no necesita permisos de administrador. \
  Si ya lo tienes, tus partidas y tus opciones se conservan."
LangString Installing ${IN} "Tardará un momento."
LangString FinishTitle ${IN} "Kapall está instalado"
LangString FinishText ${IN} "Lo encontrarás en el menú Inicio."
LangString PlayNow ${IN} "&Jugar ahora"
LangString RemoveTitle ${IN} "Desinstalar Kapall"
LangString GamesAreKept ${IN} "Tus partidas y tus opciones se conservan."
LangString RemoveText ${IN} "El programa se eliminará de esta carpeta."
LangString StillOpen ${IN} \
  "Kapall está abierto. Ciérralo y vuelve a intentarlo; tu partida está guardada."
LangString TooOld ${IN} "Kapall necesita Windows 10 o posterior, de 64 bits."
