"""What Kapall.app tells macOS about itself."""

from kapall_qt.installation import languages

IDENTIFIER = "local.kapall.Kapall"
_GAME_TYPE = "local.kapall.game"

INFO_PLIST = {
    "CFBundleLocalizations": languages(),
    "LSApplicationCategoryType": "public.app-category.card-games",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Kapall game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_GAME_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _GAME_TYPE,
            "UTTypeDescription": "Kapall game",
            "UTTypeConformsTo": ["public.plain-text"],
            "UTTypeTagSpecification": {
                "public.filename-extension": ["kapall"],
                "public.mime-type": ["application/x-kapall"],
            },
        }
    ],
}
