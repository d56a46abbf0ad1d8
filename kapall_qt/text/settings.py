"""What the player is told of a settings file with a fault."""

from kapall_qt.storage.settings import SIZE_LIMIT, Flaw, SettingsFault
from kapall_qt.text.language import translate


def settings_fault_text(fault: SettingsFault) -> str:
    cause = {
        Flaw.SYNTAX: translate(
            "Settings", "The settings file has a mistake in line {line}, and is not used."
        ),
        Flaw.TOO_LARGE: translate(
            "Settings", "The settings file is past the limit of {size} KB, and is not used."
        ),
        Flaw.NO_OBJECT: translate("Settings", "The settings file holds no settings."),
        Flaw.VALUES: translate(
            "Settings", "Kapall does not understand what the settings file gives for {keys}."
        ),
    }[fault.flaw].format(line=fault.line, size=SIZE_LIMIT // 1024, keys=", ".join(fault.keys))
    kept = translate("Settings", "The file is kept as {path}.").format(path=fault.kept_as)
    return f"{cause} {kept}"
