; The installer's own words. NSIS's Icelandic has its buttons, but cannot inflect the name Kapall.

!macro Text name english icelandic
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_ICELANDIC} "${icelandic}"
!macroend
!define Text "!insertmacro Text"
!define GAP "$\r$\n$\r$\n"

${Text} ^SetupCaption "Kapall Setup" "Uppsetning Kapals"
${Text} ^UninstallCaption "Remove Kapall" "Fjarlægja Kapal"
${Text} Summary "Play Klondike solitaire" "Leggðu Klondike-kapal"
${Text} GameFile "Kapall game" "Kapall-leikur"

${Text} WelcomeTitle "Install Kapall" "Setja upp Kapal"
${Text} WelcomeText \
  "Klondike solitaire with no ads, no account and no network.${GAP}\
  Kapall is installed for you alone and needs no administrator. \
  If you have it already, your games and settings are kept." \
  "Klondike-kapall án auglýsinga, innskráningar og nettengingar.${GAP}\
  Kapall er aðeins settur upp fyrir þig og þarf ekki réttindi kerfisstjóra. \
  Ef þú ert þegar með hann haldast leikirnir þínir og stillingarnar."
${Text} Installing "This takes a moment." "Þetta tekur andartak."
${Text} FinishTitle "Kapall is installed" "Kapall er tilbúinn"
${Text} FinishText "You will find it in the Start menu." "Þú finnur hann í upphafsvalmyndinni."
${Text} PlayNow "&Play now" "&Spila núna"

${Text} RemoveTitle "Remove Kapall" "Fjarlægja Kapal"
${Text} GamesAreKept \
  "Your games and settings are kept." \
  "Leikirnir þínir og stillingarnar haldast."
${Text} RemoveText \
  "The program will be removed from this folder." \
  "Forritið verður fjarlægt úr þessari möppu."

${Text} StillOpen \
  "Kapall is open. Close it and try again; your game is saved." \
  "Kapall er opinn. Lokaðu honum og reyndu aftur; leikurinn þinn er vistaður."
${Text} TooOld \
  "Kapall needs 64-bit Windows 10 or later." \
  "Kapall þarf 64 bita Windows 10 eða nýrra."
