"""`SPIT_LINK = "jst"` as people really save it."""

LINE = 'SPIT_LINK = "jst"\n'
UNDERSTOOD = {
    "plain": LINE.encode(),
    "Windows line ends": f'WIFI = "home"\n{LINE}'.replace("\n", "\r\n").encode(),
    "no line end": LINE.strip().encode(),
    "no spaces": b'SPIT_LINK="jst"\n',
    "indented": b"  " + LINE.encode(),
    "a comment after": b'SPIT_LINK = "jst"  # the little sockets\n',
    "single quotes, upper case": b"SPIT_LINK = 'JST'\n",
    "no quotes": b"SPIT_LINK = jst\n",
}
MISREAD = {
    "a byte-order mark": LINE.encode("utf-8-sig"),
    "UTF-16": LINE.encode("utf-16"),
    "UTF-16, big end first": LINE.encode("utf-16-be"),
    "old Mac line ends": f"# mine\n{LINE}".replace("\n", "\r").encode(),
    "lower case": LINE.lower().encode(),
    "below a table": b"[spit]\n" + LINE.encode(),
    "no closing quote": b'SPIT_LINK = "jst\n',
    "no opening quote": b'SPIT_LINK = jst"\n',
    "curly quotes": "SPIT_LINK = \u201cjst\u201d\n".encode(),
    "curly quotes, not in UTF-8": "SPIT_LINK = \u201cjst\u201d\n".encode("cp1252"),
    "a colon": b'SPIT_LINK: "jst"\n',
    "another word": b'SPIT_LINK = "stemma"\n',
    "a number": b"SPIT_LINK = 1\n",
    "nothing": b'SPIT_LINK = ""\n',
}
FEATHER = {
    "empty": b"",
    "asked for": b'SPIT_LINK = "feather"\n',
    "commented out": b"# " + LINE.encode(),
    "other settings": b'CIRCUITPY_WIFI_SSID = "home"\n',
}
