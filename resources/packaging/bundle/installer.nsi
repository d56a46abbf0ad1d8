; Kapall's installer, for one user and with no administrator. installer.py gives the definitions.
; The games are in $LOCALAPPDATA\kapall, which nothing here touches.

; NSIS's own build for Windows makes only 32-bit installers; a Wine may run only 64-bit ones.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Kapall"
!define EXTENSION_KEY "Software\Classes\.kapall"
!define GAME_TYPE "Kapall.Game"
!define GAME_TYPE_KEY "Software\Classes\${GAME_TYPE}"
!define PROGRAM "$INSTDIR\kapall.exe"
!define SHORTCUT "$SMPROGRAMS\Kapall.lnk"
!define UNINSTALLER "$INSTDIR\uninstall.exe"

Name "Kapall"
OutFile "${INSTALLER}"
BrandingText "Kapall ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Kapall"
InstallDirRegKey HKCU "${APP_KEY}" "InstallLocation"
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey "FileDescription" "Kapall Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" ""
VIAddVersionKey "ProductName" "Kapall"
VIAddVersionKey "ProductVersion" "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PICTURE}"

; Asked, since many who read Icelandic have Windows in English. The answer is kept.
!define MUI_LANGDLL_WINDOWTITLE "Kapall"
!define MUI_LANGDLL_INFO "$(ChooseLanguage)"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${APP_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME "InstallerLanguage"

!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(WelcomeText)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_SUBTEXT "$(Installing)"
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(FinishTitle)"
!define MUI_FINISHPAGE_TEXT "$(FinishText)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!insertmacro MUI_PAGE_FINISH

!define MUI_PAGE_HEADER_TEXT "$(RemoveTitle)"
!define MUI_PAGE_HEADER_SUBTEXT "$(GamesAreKept)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(RemoveText)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include "installer_texts.nsh"
!insertmacro MUI_RESERVEFILE_LANGDLL

; Windows lets nobody write to a program that is running, and half an upgrade would not start.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, since the folder may be one that holds other things too.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\kapall-cli.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\kapall_qt\*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\kapall-cli.exe"
!macroend

Function .onInit
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section "Program"
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  ; An older version's files must go: its solver, for one, would be loaded in place of the new.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE_FILES}"
  WriteUninstaller "${UNINSTALLER}"
SectionEnd

Section "Start menu and file type"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}" "" "" 0 SW_SHOWNORMAL "" "$(Summary)"
  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${GAME_TYPE}"
  WriteRegStr HKCU "${GAME_TYPE_KEY}" "" "$(GameFile)"
  WriteRegStr HKCU "${GAME_TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${GAME_TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" play --from-desktop "%1"'
  ${NotifyShell_AssocChanged}
SectionEnd

Section "List of installed apps"
  WriteRegStr HKCU "${APP_KEY}" "DisplayIcon" "${PROGRAM},0"
  WriteRegStr HKCU "${APP_KEY}" "DisplayName" "Kapall"
  WriteRegStr HKCU "${APP_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${APP_KEY}" "QuietUninstallString" '"${UNINSTALLER}" /S'
  WriteRegStr HKCU "${APP_KEY}" "UninstallString" '"${UNINSTALLER}"'
  ${GetSize} "$INSTDIR\_internal" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${APP_KEY}" "EstimatedSize" $0
  WriteRegDWORD HKCU "${APP_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${APP_KEY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == "${GAME_TYPE}"
    DeleteRegValue HKCU "${EXTENSION_KEY}" ""
    DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${GAME_TYPE_KEY}"
  DeleteRegKey HKCU "${APP_KEY}"
  ${NotifyShell_AssocChanged}
SectionEnd
