"""Reading and pressing the win card."""

from kapall_qt.ui.messages.win_card import WinCard


def card_of(player):
    """Return the card if it shows."""
    card = player.table.findChild(WinCard)
    return card if card and card.isVisible() else None


def card_text(player):
    card = card_of(player)
    labels = (card.headline, card.detail, card.comparison, card.score)
    return [label.text() for label in labels if label.isVisible()]


def press_on_card(player, text):
    player.push(next(button for button in card_of(player).buttons if button.text() == text))
