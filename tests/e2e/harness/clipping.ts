import type { Page } from '@playwright/test';

/** Text on show that overflows its own box, or that the window or a box around it cuts off beyond scrolling. */
export function clippedText(page: Page) {
  return page.evaluate(() => {
    const SLACK = 1;

    function overflowsItself(element: Element) {
      const box = element.closest('button, p, h1, h2, h3, th, td, li, dt, dd, .truncated');
      return !element.closest('svg') && box !== null && box.scrollWidth > box.clientWidth + SLACK;
    }

    function isCutOff(text: DOMRect, element: Element) {
      // A line's box is taller than its letters, so only its middle half must show.
      const [top, bottom] = [text.top + text.height / 4, text.bottom - text.height / 4];
      let scrolls = false;
      for (let around: Element | null = element; around; around = around.parentElement) {
        const { overflowX, overflowY, textOverflow } = getComputedStyle(around);
        const box = around.getBoundingClientRect();
        // A fraction of a pixel too much is enough for an ellipsis to take whole letters.
        const slack = textOverflow === 'ellipsis' ? 0.02 : SLACK;
        if (overflowX !== 'visible' && (text.left < box.left - slack || text.right > box.right + slack))
          return true;
        scrolls ||= overflowY === 'auto' || overflowY === 'scroll';
        if (!scrolls && overflowY !== 'visible' && (top < box.top || bottom > box.bottom)) return true;
      }
      return false;
    }

    const clipped = new Set<string>();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [element, words] = [node.parentElement!, node.textContent!.trim()];
      // Illustrations are cropped on purpose.
      if (
        !words ||
        element.closest('.spoken-only, .cover, .backdrop, figure svg') ||
        !element.checkVisibility()
      )
        continue;
      const range = document.createRange();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      if (text.width > 0 && (overflowsItself(element) || isCutOff(text, element))) clipped.add(words);
    }
    return [...clipped];
  });
}
