// Runs before a page's own scripts. It plays the agent, and notes what a screen reader would be given.
(() => {
  const spoken = [];
  const observer = new MutationObserver((records) => {
    const regions = records.map(({ target }) => target.closest?.(".mw-chart [aria-live]"));
    for (const region of new Set(regions)) if (region?.textContent) spoken.push(region.textContent.trim());
  });
  observer.observe(document, { subtree: true, childList: true });
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    observer.observe(root, { subtree: true, childList: true });
    return root;
  };

  const tools = async () => (await document.modelContext?.getTools().catch(() => [])) ?? [];
  window.witness = {
    spoken,
    toolNames: async () => (await tools()).map(({ name }) => name).sort(),
    async call(name, input = {}) {
      const tool = (await tools()).find((one) => one.name === name);
      return tool ? JSON.parse(await document.modelContext.executeTool(tool, input)) : null;
    },
    async heard(patience) {
      const end = performance.now() + patience;
      while (!spoken.length && performance.now() < end) await new Promise((resolve) => setTimeout(resolve, 2));
      return spoken.splice(0);
    },
  };
})();
