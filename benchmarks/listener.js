// Notes when a live region next gives a point's position, in either library's markup and in any frame.
(() => {
  const LIVE = "[aria-live], [role=alert]";
  let tell;
  window.listen = () => {
    window.spokenAt = new Promise((resolve) => {
      tell = resolve;
    });
  };
  window.listen();
  new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      const element = target.nodeType === Node.ELEMENT_NODE ? target : target.parentElement;
      const regions = [element?.closest(LIVE), ...[...addedNodes].filter((node) => node.matches?.(LIVE))];
      if (regions.some((region) => /(Across|Upward) (is|are) /.test(region?.textContent))) {
        tell(performance.timeOrigin + performance.now());
      }
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
})();
