from xml.etree import ElementTree

from resources.translations.update import FOLDER


def catalogue(code):
    """Each translation's element, by its context and source."""
    contexts = ElementTree.parse(FOLDER / f"kapall_{code}.ts").getroot()
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in contexts
        for message in context.iter("message")
    }
