"""The few SVG elements that the art uses, all of which QtSvg draws correctly."""

from .geometry import number


def element(name: str, *children: str, **attributes: str | float) -> str:
    text = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value, 3)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{text}>\n{''.join(children)}</{name}>\n" if children else f"<{name}{text}/>\n"


def document(width: int, height: int, *children: str, color: str = "") -> str:
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    ink = f' color="{color}"' if color else ""
    return f'<svg {namespaces} viewBox="0 0 {width} {height}"{ink}>\n{"".join(children)}</svg>\n'


def group(*children: str, **attributes: str | float) -> str:
    return element("g", *children, **attributes)


def defs(*children: str) -> str:
    return element("defs", *children)


def at(x: float, y: float, scale: float = 1, angle: float = 0) -> str:
    """A transform with the same meaning as `geometry.place`."""
    turned = f" rotate({number(angle)})" if angle else ""
    scaled = f" scale({number(scale, 3)})" if scale != 1 else ""
    return f"translate({number(x)} {number(y)}){turned}{scaled}"


def use(name: str, transform: str = "") -> str:
    moved = f' transform="{transform}"' if transform else ""
    return f'<use xlink:href="#{name}"{moved}/>\n'


def fill(d: str, colour: str, **attributes: str | float) -> str:
    return element("path", d=d, fill=colour, **attributes)


def line(d: str, colour: str, width: float, **attributes: str | float) -> str:
    return element("path", d=d, fill="none", stroke=colour, stroke_width=width, **attributes)


def gradient(name: str, top: float, bottom: float, *stops: tuple[float, str, float]) -> str:
    """A vertical gradient; each stop is (offset, colour, opacity)."""
    return element(
        "linearGradient",
        *(element("stop", offset=o, stop_color=c, stop_opacity=a) for o, c, a in stops),
        id=name,
        gradientUnits="userSpaceOnUse",
        x1=0,
        y1=top,
        x2=0,
        y2=bottom,
    )
