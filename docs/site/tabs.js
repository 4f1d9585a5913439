// Shows a run of samples, one for each language, as tabs. The choice holds on every page.

(() => {
  const NAMES = { csharp: "C#", cpp: "C++", gdscript: "GDScript", python: "Python" };
  const KEY = "sameseed-language";

  /** @param {Element | null} block */
  const languageOf = (block) =>
    Object.keys(NAMES).find((name) => block?.matches(`pre:has(> code.language-${name})`));

  /** @type {{ language: string, block: HTMLElement, tab: HTMLElement }[]} */
  const samples = [];

  /** @param {string} chosen */
  function show(chosen) {
    for (const { language, block, tab } of samples) {
      block.hidden = language !== chosen;
      tab.ariaPressed = String(language === chosen);
    }
  }

  /** @type {HTMLElement | undefined} */
  let tabs;
  for (const block of document.querySelectorAll("pre")) {
    const language = languageOf(block);
    const isFirst = !languageOf(block.previousElementSibling);
    if (!language || (isFirst && !languageOf(block.nextElementSibling))) continue;
    if (isFirst) {
      tabs = Object.assign(document.createElement("div"), { className: "tabs" });
      block.before(tabs);
    }
    const tab = document.createElement("button");
    tab.textContent = Reflect.get(NAMES, language);
    tab.onclick = () => {
      show(language);
      localStorage.setItem(KEY, language);
    };
    tabs?.append(tab);
    samples.push({ language, block, tab });
  }
  show(localStorage.getItem(KEY) ?? "csharp");
})();
