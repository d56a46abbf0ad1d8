"""Kapall's cards, icons and sounds, drawn by the standard library: `python -m resources.art`.

Every folder in `faces/` is a deck: 52 files such as `TD.svg`.

- The card fills `viewBox="0 0 250 350"`, with corner radius 16, paper above 240 in every channel
  and a fine edge. The program adds the shadow.
- Pips and indices use `currentColor`. The four-colour option replaces the file's first
  ` color="#rrggbb"`, which must be the root's. Red and black keep a contrast above 3:1.
- A, J, Q and K define `id="rank-en"`, and show it with `<use>`. The program switches to
  `id="rank-CODE"` in a language for which the file has one.
- A covered card's strip holds the whole rank and a pip, from 66x92 to 350x490 pixels. It is 58
  units at the top and 66 at the left in `classic`, and 77 and 95 in `large`.

The other folders:

- `backs/`: every file is offered. It has a face's view box and radius, and is plain in the top 8 to
  25 units, which show in a column.
- `marks/`: 100x100, `currentColor`, with `color="#ffffff"` on the root.
- `icons/`: 24x24, round lines of two units, `currentColor`, with `color="#000000"` on the root.
  `kapall.svg` is in full colour.
- `sounds/`: mono 16-bit WAV at 22,050 Hz, with peaks below quarter scale, under 150 KB in all.

Judge a drawing by `QSvgRenderer`, and not by a browser. It silently misdraws `clipPath`,
`<symbol viewBox>`, nested `<svg>`, `rgba()`, `hsl()`, `#rrggbbaa`, `paint-order` and blend modes.
Draw letters as paths, since `<text>` depends on the system's fonts. Cards render at launch, so aim
for 3 ms each at 150x210 pixels; hundreds of outlines are much slower in one path than in several.
"""
