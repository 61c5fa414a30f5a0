"""Finds text that a page breaks in mid-word, cuts off or puts out of reach. It works in any browser."""

ILLEGIBLE = """() => {
    const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const parents = [];
        for (let parent = text.parentElement; parent; parent = parent.parentElement) parents.push(parent);
        const styles = parents.map(parent => getComputedStyle(parent));
        if (styles.some(style => style.clipPath !== "none" || style.display === "none")) continue;
        for (const word of text.data.matchAll(/[\\p{L}\\d]+/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const [box, ...rest] = [...range.getClientRects()].filter(({width}) => width > 0.5);
            if (!box) continue;
            if (rest.length) found.push(`broken: ${word[0]}`);
            let canScroll = false;
            for (const [place, parent] of parents.entries()) {
                canScroll ||= styles[place].overflowY === "auto" && !parent.matches(".aside");
                if (styles[place].overflowX === "visible" && !parent.matches(".button, .card, .line, .name")) continue;
                const {left, right, top, bottom} = parent.getBoundingClientRect(), slack = box.height / 4;
                const isBeside = box.left < left - 1 || box.right > right + 1;
                const isBeyond = !canScroll && (box.top < top - slack || box.bottom > bottom + slack);
                if (isBeside || isBeyond) found.push(`cut off by ${parent.className || parent.tagName}: ${word[0]}`);
            }
        }
    }
    return found;
}"""
