"""A page as Chrome's translator leaves it."""

MARK = "¶"
"""Ends each translated text, so that a test can tell that prose was translated."""

_TRANSLATE = """(mark) => {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || parent.translate === false) continue;
      if (parent.closest("font, noscript, textarea, svg")) continue;
      const outer = document.createElement("font");
      outer.append(document.createElement("font"));
      outer.firstChild.textContent = text.data + mark;
      text.replaceWith(outer);
    }
  }
  translate();
  document.documentElement.classList.add("translated-ltr");
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => setTimeout(translate)).observe(document.body, changes);
}"""


def translate(page, mark=MARK):
    """Replaces each text node with two nested <font> elements, now and as new text appears."""
    page.evaluate(_TRANSLATE, mark)
    return page
