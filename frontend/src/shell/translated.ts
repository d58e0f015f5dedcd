// A browser that translates a page puts <font> elements in the place of its text nodes, and Preact
// goes on writing to the nodes that have left. So they go back in, emptied, beside their
// translation. When Preact next changes that element, the translation goes and the true words
// return, for the browser to translate afresh.

/** The words of each emptied text node. */
const emptied = new WeakMap<Node, string>();

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";

/** Keeps what `root` shows true while the browser translates it. */
export function surviveTranslation(root: Element): void {
  const observer = new MutationObserver((records) => {
    const translated = new Set(
      records.flatMap(({ target, addedNodes }) =>
        [...addedNodes].some(isTranslation) ? target : [],
      ),
    );
    const changed = new Set<Node | null>();
    for (const record of records.reverse()) {
      const { target } = record;
      if (translated.has(target)) putBackEmptied(record);
      else if (target instanceof Text) {
        if (emptied.delete(target)) changed.add(target.parentNode);
      } else changed.add(target);
    }
    for (const element of changed) if (element) dropTranslation(element);
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

function putBackEmptied({ target, removedNodes, nextSibling }: MutationRecord): void {
  for (const node of removedNodes) {
    if (!(node instanceof Text) || !node.data || node.parentNode) continue;
    emptied.set(node, node.data);
    node.data = "";
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function dropTranslation(element: Node): void {
  if (isTranslation(element)) return;
  for (const node of [...element.childNodes]) {
    if (isTranslation(node)) node.remove();
    if (emptied.has(node)) node.nodeValue = emptied.get(node) as string;
    emptied.delete(node);
  }
}
