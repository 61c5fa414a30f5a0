"""A report's page as its reader sees it."""

from html.parser import HTMLParser

MARKUP = "<script>\"'</svg><b>x R&D &amp; \x01"
MARKUP_AS_SHOWN = MARKUP.replace("\x01", "\\x01")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self._words = [], []
        self.source = path.read_text(encoding="utf-8")
        self.feed(self.source.partition("</style>")[2])
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self._words.append(data)

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.tags if attribute in attributes]
