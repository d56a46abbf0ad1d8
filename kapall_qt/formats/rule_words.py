"""The words in which people state the rules, in each of Kapall's languages.

A line is reduced to a string of signs, one for each word, which `stated_rules` then reads.
A digit stands for that number, and these stand for the rest:

    D  the draw              P  the passes             U  unlimited    C  cards
    d  may mean the draw     Q  may mean the passes    L  a limit      T  times
    R  the redeals           p  one pass               O  "of"         o  an ordinal's ending
    V  Vegas                 q  may mean one pass      G  a game       M  moves
    H  a word that changes a rule's sense, such as "not" or "left"
    Y  any other figure      w  any other word         ,  a break      :  a colon
"""

import re
import unicodedata
from functools import cache

# The signs, and their words in English, Icelandic, Polish, German, French and Spanish.
_WORDS = {
    "D": (
        "draw, draws, drawn, drawing, drew, drawcount, at a time, deal count",
        "draga, dragðu, dreg, dregur, dregið, dregin, dregnar, dráttur, í einu",
        "dobieranie, dobierania, dobieraniem, dobieraj, dobierz, dobierane, dobierana, dobierać, "
        "dobór, ciągnij, ciągnięcie, naraz",
        "ziehen, ziehe, zieh, zieht, gezogen, ziehung, abheben, aufnehmen, auf einmal",
        "piocher, pioche, piochez, piochées, tirer, tirage, tirez, tirées, à la fois",
        "robar, roba, robo, robando, robadas, sacar, saca, a la vez",
    ),
    "d": (
        "turn, turn over, turning, turned, flip, flipping, flipped",
        "fletta, flett",
        "odkrywanie, odkrywaj, odkryj",
        "aufdecken, umdrehen",
        "retourner",
        "voltear",
    ),
    "D1": ("deal one", "", "", "einerziehung", "", "de una en una"),
    "D3": (
        "deal three, by threes, in threes",
        "þriggja spila",
        "trójkami",
        "dreierziehung",
        "trois par trois",
        "de tres en tres",
    ),
    "P": (
        "passes, through the deck, through the stock, through the pack, through the talon",
        "umferðir, umferða, umferðum, umferðirnar, gegnum stokkinn",
        "przejścia, przejść, przejściami, przebiegi, przebiegów, przez talię",
        "durchgänge, durchgaenge, durchgängen, durchläufe, durchlaeufe, durchläufen, "
        "durch den stapel",
        "passages",
        "pasadas, pases",
    ),
    "p": (
        "pass",
        "umferð, umferðin",
        "przejście, przejściu, przejściem, przebieg",
        "durchgang, durchlauf",
        "passage, passe",
        "pasada, pase",
    ),
    "Q": (
        "rounds, cycles, through, thru",
        "hringir, hringi, gegnum",
        "rundy, rund",
        "runden, durch",
        "tours",
        "vueltas, rondas",
    ),
    "q": ("round, cycle", "hringur", "runda", "runde", "tour", "vuelta, ronda"),
    "R": (
        "redeal, redeals, re deal, re deals, redealing, redealt, recycle, recycles, recycled, "
        "recycling, reshuffle, reshuffles, reshuffled, turnovers",
        "endurgjöf, endurgjafir, endurgjafa, endurgjöfum",
        "ponowne rozdanie, ponowne rozdania, ponownego rozdania, ponownych rozdań, przełożenia, "
        "przełożeń",
        "neugeben, neu geben, neuausteilen, neu austeilen, neuverteilung, neuverteilungen",
        "redonne, redonnes, redistribution, redistributions",
        "redistribución, redistribuciones, nuevo reparto, nuevos repartos, repartos",
    ),
    "V": ("vegas, las vegas", "", "", "", "", ""),
    "U": (
        "unlimited, infinite, endless, any number, true, ∞",
        "ótakmarkað, ótakmarkaðar, ótakmarkaður, ótakmörkuð, endalaust, endalausar",
        "nieograniczone, nieograniczona, nieograniczony, dowolna",
        "unbegrenzt, unbegrenzte, unbeschränkt, unendlich, beliebig",
        "illimité, illimités, illimitées, à volonté",
        "ilimitado, ilimitados, ilimitada, ilimitadas",
    ),
    "L": (
        "limit, limits, limited, max, maximum, at most",
        "hámark, mest, takmörk, takmarka, takmarkana",
        "limitu, ograniczeń, maksymalnie",
        "begrenzung, maximal, höchstens",
        "limite, limites",
        "máximo",
    ),
    "0": (
        "no, none, zero, without, false",
        "engin, engar, án",
        "bez, brak",
        "kein, keine, ohne",
        "sans, aucun, aucune, pas de",
        "sin, ninguna, ninguno",
    ),
    "1": (
        "one, single, once",
        "einn, ein, eitt, eina, einni, einu sinni",
        "jeden, jedna, jedno, jednej, jedną",
        "eins, eine, einem, einer, einmal",
        "un, une",
        "uno, una",
    ),
    "2": (
        "two, twice",
        "tveir, tvær, tvö, tvisvar",
        "dwa, dwie",
        "zwei, zweimal",
        "deux",
        "dos",
    ),
    "3": (
        "three, thrice, triple, threes, iii",
        "þrír, þrjár, þrjú, þrjá, þremur, þrisvar",
        "trzy, trzech, trzema",
        "drei, dreimal, dreifach, dreier, 3er",
        "trois",
        "tres",
    ),
    "Y": (
        "four, five, six, seven, several, many, all",
        "fjórar, fjögur, fimm, mörg, margar",
        "cztery, pięć",
        "vier, fünf",
        "quatre, cinq",
        "cuatro, cinco",
    ),
    "1o": ("first, 1st", "fyrsta, fyrstu", "pierwsze", "erster", "premier", "primera"),
    "2o": ("second, 2nd", "önnur, annarri", "drugie", "zweiter", "deuxième", "segunda"),
    "3o": ("third, 3rd", "þriðja, þriðju", "trzecie", "dritter", "troisième", "tercera"),
    "O": ("of, out of, /", "af", "z", "von", "sur", "de"),
    "C": (
        "card, cards",
        "spil, spila, spilum",
        "karta, karty, kart, kartę, karcie",
        "karte, karten",
        "carte, cartes",
        "carta, cartas",
    ),
    "T": ("times, x", "sinnum", "razy", "mal", "fois", "veces"),
    "G": ("deal, deals, game", "gjöf, leikur", "rozdanie, gra", "spiel", "donne", "reparto"),
    "M": (
        "move, moves",
        "hreyfing, hreyfingar",
        "ruch, ruchy, ruchów",
        "zug, züge",
        "coup, coups",
        "movimiento, movimientos, jugada, jugadas",
    ),
    "H": (
        "not, never, or, left, remaining, remain, more, used, last, final, next, after, instead",
        "ekki, eða, eftir, síðasta, síðustu",
        "nie, lub, albo, zostało, zostały, pozostało, pozostały, ostatnie",
        "nicht, oder, übrig, noch, letzter, letzten",
        "pas, ou, reste, restant, restants, restantes, dernier, dernière",
        "o, queda, quedan, última, último",
    ),
    ",": ("and", "og", "i, oraz", "und", "et", "y"),
    "": (
        "klondike, solitaire, patience, kapall, position, rule, rules, mode, count, number, a, an, "
        "the, by, per, in, on, to, with, is, are, only, allowed, current, stock, deck, talon",
        "staða, reglur, fjöldi, með, um, í, aðeins, stokkinn, stokknum",
        "pasjans, zasady, liczba, po, przez, tylko, talię, talii, stos",
        "regeln, anzahl, mit, je, nur, der, den, viele, stapel",
        "règles, nombre, par, avec, seul, seule, du, le, la",
        "solitario, reglas, número, con, por, en, solo, sola, el, al, del, mazo",
    ),
}
_LONGEST_PHRASE = 4  # words
_TOKEN = re.compile(
    r"[1-3](?:st|nd|rd|er)\b|(?<![\w-])-\d+|\d+(?:[.:-]\d+)*|[^\W\d_]+|(?<= )[-/](?= ) |[^\s_\"'-]"
)
# "Three-card Klondike" names its draw.
_CARD_AS_DRAW = re.compile(r"\b(?:(1|one|single)-card|(3|three|drei)(?:[ -]card|-karten))\b")
_PUNCTUATION = dict.fromkeys(",;.!|()[]{}·•+&", ",") | {"/ ": ",", "- ": ":", ":": ":", "=": ":"}


def signs_of(text: str) -> str:
    tokens, signs, index = _TOKEN.findall(_CARD_AS_DRAW.sub(r"\1\2 draw", _folded(text))), [], 0
    phrases = _phrases()
    while index < len(tokens):
        length = _LONGEST_PHRASE
        while length > 1 and tuple(tokens[index : index + length]) not in phrases:
            length -= 1
        signs.append(phrases.get(tuple(tokens[index : index + length]), _sign_of(tokens[index])))
        index += length
    return "".join(signs)


def _sign_of(token: str) -> str:
    if token.isalpha():
        return "w"
    if token[-1].isdigit():
        return token if len(token) == 1 and token.isascii() else "Y"
    return _PUNCTUATION.get(token, "")


@cache
def _phrases() -> dict[tuple[str, ...], str]:
    return {
        tuple(phrase.split()): sign
        for sign, languages in _WORDS.items()
        for phrase in _folded(",".join(filter(None, languages))).split(",")
    }


def _folded(text: str) -> str:
    """People leave out accents, and spell out the letters that their keyboard lacks."""
    letters = text.casefold().replace("þ", "th").replace("ð", "d").replace("æ", "ae")
    plain = (unicodedata.normalize("NFD", letter)[0] for letter in letters.replace("ł", "l"))
    return (
        letters if letters.isascii() else "".join(c for c in plain if not unicodedata.combining(c))
    )
